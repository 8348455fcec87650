//! Invitations, descriptions, QR codes, relays and what is stored.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{ciphers::Ciphers, *};
use crate::{
    campaign::live::{
        invitation::{self, BadCode},
        scan,
        transport::{
            description::{Description, Turn},
            mqtt::{Client, Failed, Topics},
            relays::{self, BadList},
        },
        wire::frame::{Letter, Mailbox},
    },
    store::{id::RawId, slot::Slot},
};

const SDP: &str = "v=0\r\na=candidate:1 1 udp 2122 fd00::7 50001 typ host generation 0\r\n\
    a=candidate:2 1 UDP 2121 192.168.1.7 50002 typ host\r\na=candidate:3 1 tcp 1518 192.168.1.7 9 typ host tcptype active\r\n\
    a=ice-ufrag:Ab+/\r\na=ice-pwd:0123456789abcdefghijklmn\r\na=fingerprint:sha-256 \
    00:11:22:33:44:55:66:77:88:99:AA:BB:CC:DD:EE:FF:00:11:22:33:44:55:66:77:88:99:AA:BB:CC:DD:EE:FF\r\n";

fn invitation() -> Invitation {
    Invitation { secret: [7; 16], fingerprint: [9; 16], relays: relays::public(), offer: None }
}

#[test]
fn an_invitation_fits_a_text_message_pair_and_is_read_out_of_a_sentence() {
    let link = invitation().link("https://someone.github.io/tallow/");
    assert!(link.len() < 200, "{link}");
    assert_eq!(Invitation::read(&format!("Tonight: {link}. Bring dice")), Ok(invitation()));
    assert_eq!(Invitation::read(&link[..link.len() - 9]), Err(BadCode::Damaged));
    assert_eq!(Invitation::read("https://someone.github.io/tallow/"), Err(BadCode::NoInvitation));
    assert_eq!(Invitation::read("#/join/AgAA"), Err(BadCode::Newer));
    assert_eq!(invitation::read_reply(&link), Err(BadCode::NoReply));
    let elsewhere = Invitation { relays: vec!["ws://192.168.0.1/admin".to_owned()], ..invitation() };
    assert_eq!(Invitation::read(&elsewhere.link("")), Err(BadCode::Damaged));
}

#[test]
fn a_description_keeps_the_local_udp_addresses_and_nothing_can_be_smuggled_in_it() {
    let description = Description::from_sdp(SDP).unwrap();
    assert_eq!(invitation::read_reply(&invitation::reply(&description)), Ok(description.clone()));
    let sdp = description.to_sdp(Turn::Answer).unwrap();
    assert!(sdp.contains(" 192.168.1.7 50002 typ host\r\n") && sdp.contains("a=setup:active") && !sdp.contains("tcp"));
    assert_eq!(Description::from_sdp(&sdp), Some(description));
    assert_eq!(Description::from_sdp(&SDP.replace("Ab+/", "Ab a=x")).unwrap().to_sdp(Turn::Offer), None);
}

#[test]
fn an_unreadable_list_of_relays_is_not_an_empty_one() {
    assert_eq!(relays::read_file(b"# Friday\x92s\nwss://a.example"), Err(BadList::NotText));
    assert_eq!(relays::read_file(b"# Ours\rWSS://a.example/Mqtt\r"), Ok(vec!["wss://a.example/Mqtt".into()]));
    assert_eq!(relays::read_file(b""), Ok(Vec::new()));
}

#[test]
fn a_list_of_relays_names_its_first_fault() {
    assert_eq!(
        relays::read("# ours\r\n wss://a.example/mqtt \n\nws://127.0.0.1:9/"),
        Ok(vec!["wss://a.example/mqtt".into(), "ws://127.0.0.1:9/".into()])
    );
    for bad in ["mqtt://a.example", "ws://a.example", "wss://", "ws://localhost:1@a.example", "wss://a b"] {
        assert_eq!(relays::read(bad), Err(BadList::Address(bad.to_owned())));
    }
    assert_eq!(relays::read(&"wss://a.example\n".repeat(4)), Err(BadList::TooMany(4)));
}

/// A code of four pixels a module, slanted by `slant` and speckled by `noise`.
fn picture(text: &str, slant: i32, noise: u64) -> (usize, Vec<u8>) {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).unwrap();
    let side = 4 * (code.size() + 24);
    let pixel = |place: i32| {
        let (x, y) = (place % side, place / side);
        let is_dark = code.get_module((x + y * slant / 100) / 4 - 12, y / 4 - 12);
        let is_speck = noise > 0 && mix(noise << 32 | (x / 3 * side + y / 3) as u64) % 60 < noise % 7;
        if is_dark != is_speck { 30 } else { 220 }
    };
    (side as usize, (0..side * side).map(pixel).collect())
}

#[test]
fn a_slanted_code_is_read_and_a_spoilt_one_is_read_right_or_not_at_all() {
    let link =
        Invitation { offer: Description::from_sdp(SDP), ..invitation() }.link("https://someone.github.io/tallow/");
    let (width, pixels) = picture(&link, 5, 0);
    assert_eq!(scan::read(width, &pixels), Some(link));
    for noise in 1..40 {
        let (width, pixels) = picture("tallow", noise as i32 % 30 - 10, noise);
        assert!(scan::read(width, &pixels).is_none_or(|text| text == "tallow"));
    }
    assert_eq!(
        [scan::read(0, &[]), scan::read(9, &[]), scan::read(1, &[0]), scan::read(2, &[0; 8])],
        [None, None, None, None]
    );
}

/// The packets are spelt out from the MQTT 3.1.1 standard.
#[test]
fn the_client_subscribes_publishes_skips_what_is_too_large_and_gives_up_on_silence() {
    let mut client = Client::new(Topics { fingerprint: [0xab; 16], own: Some(Mailbox(2)) }, 1, 0);
    assert!(std::mem::take(&mut client.output)[2..].starts_with(b"\0\x04MQTT\x04\x02"));
    assert_eq!(client.read(&[0x20, 2, 0, 0], 1), Ok(vec![]));
    assert!(std::mem::take(&mut client.output).ends_with(b"tallow/abababababababab/0000000000000002\0"));
    assert_eq!((client.read(&[0x90, 3, 0, 1, 0], 2), client.is_ready()), (Ok(vec![]), true));
    client.publish(&Letter { mailbox: Mailbox(2), bytes: b"hi".to_vec() }, 3);
    assert_eq!(std::mem::take(&mut client.output), b"\x30\x1e\0\x1atallow/abababababababab/gmhi");

    let huge = [&[0x30, 0x80, 0x80, 0x04][..], &[0; 65_536]].concat();
    let bytes = [&b"\x30\x05\0\x01tab"[..], &huge, b"\x30\x04\0\x01tc"].concat();
    let frames: Vec<Vec<u8>> = bytes.chunks(5).flat_map(|chunk| client.read(chunk, 4).unwrap()).collect();
    assert_eq!(frames, [&b"ab"[..], b"c"]);
    assert_eq!((client.tend(11_000), std::mem::take(&mut client.output)), (Ok(()), vec![0xc0, 0]));
    assert_eq!(client.tend(20_000), Err(Failed));
}

#[test]
fn nothing_that_a_broker_sends_panics() {
    let mut refused = 0;
    for seed in 0..20_000 {
        let mut client = Client::new(Topics { fingerprint: [0; 16], own: None }, 1, 0);
        let mut bytes: Vec<u8> = (0..12).map(|place| mix(seed * 16 + place) as u8 >> (place % 2 * 5)).collect();
        bytes[2] %= 2;
        refused += usize::from(client.read(&bytes, 0).is_err());
    }
    assert!(refused > 10_000);
}

#[test]
fn a_ticket_is_stored_beside_its_campaign_and_goes_with_it() {
    let (phone, session, _) = wren();
    let (slot, mut ticket) = (session.replica.slot(), ready(Ticket::for_host(&Ciphers::new(1))).unwrap());
    ticket.seat(&[4, 5], Who::Player(vec![RawId(9)]));
    assert!(ticket.store(&*phone, slot));
    assert_eq!((Ticket::load(&*phone, slot), Ticket::load(&*phone, Slot(RawId(3)))), (Some(ticket), None));
    assert_eq!(records(&reopen(&phone, &session)), records(&session));
    slot.delete(&*phone).unwrap();
    assert_eq!(Ticket::load(&*phone, slot), None);
}

#[test]
fn a_frozen_ticket_keeps_its_members_and_gives_its_frozen_invitation() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/formats/v2/live.json")).unwrap();
    let phone = Phone::new(1);
    for (name, text) in frozen["entries"].as_object().unwrap() {
        phone.set(name, text.as_str().unwrap()).unwrap();
    }
    let ticket = Ticket::load(&*phone, Slot(RawId(3))).unwrap();
    let seats: Vec<&Who> = ticket.members().iter().map(|member| &member.who).collect();
    assert_eq!(seats, [&Who::Player(vec![RawId(0xab)]), &Who::Watcher]);
    assert_eq!(Invitation::read(frozen["invitation"].as_str().unwrap()), Ok(ticket.invitation()));
}
