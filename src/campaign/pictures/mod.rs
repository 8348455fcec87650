//! Faces, handouts and maps. Records name a picture by its digest, and an [`album::Album`] holds the bytes.

pub mod album;
pub mod jpeg;
pub mod maps;

use self::jpeg::Digest;
use super::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Foe, Picture, Portrayed, Region, Scene},
    typed::{id::Id, kind::Any},
};

/// Someone's photo: their own, or else that of their group or of the person whom they were.
pub fn face(campaign: &Campaign, of: Id<Any>) -> Option<Digest> {
    let own = |one: Id<Any>| campaign.latest(Picture::OWNER, one, 1).pop();
    let borrowed = || {
        let foe = campaign.recall(of.cast::<Foe>())?;
        own(campaign.get_as::<Foe>(foe.owner()).map(|group| group.id().any()).or(foe.source().map(Id::any))?)
    };
    Digest::parse(&own(of).or_else(borrowed)?.digest())
}

/// Gives someone a photo in place of any other, or with none their emblem back.
pub fn set_face(edit: &mut Edit, of: Id<Portrayed>, photo: Option<Digest>) {
    edit.label("the change of face");
    edit.owned::<Picture>(of.any()).iter().for_each(|old| edit.remove(old.id()));
    if let Some(digest) = photo {
        let picture = edit.create_named_in::<Picture>(of.any(), "Photo");
        edit.set(picture, Picture::DIGEST, digest.to_string());
    }
}

/// It is secret until it is shown. A file's name may give things away, so it has a number.
pub fn add_handout(edit: &mut Edit, owner: Id<Any>, digest: Digest) -> Id<Picture> {
    let number = edit.all::<Picture>().iter().filter(|picture| is_handout(edit, picture)).count() + 1;
    let picture = edit.create_named_in::<Picture>(owner, &format!("Handout {number}"));
    edit.set(picture, Picture::DIGEST, digest.to_string());
    edit.set(picture, Any::SECRET, true);
    picture
}

/// The handouts that the players have been shown.
pub fn seen(campaign: &Campaign) -> Vec<Picture> {
    let mut pictures = campaign.all::<Picture>();
    pictures.retain(|picture| !campaign.is_secret(picture.id()) && is_handout(campaign, picture));
    pictures
}

/// A region's own handouts that the players have yet to be shown, and then all that they have been.
pub fn handouts_at_hand(campaign: &Campaign, region: Id<Region>) -> Vec<Picture> {
    let (mut unseen, seen) = (campaign.owned::<Picture>(region), seen(campaign));
    unseen.retain(|own| seen.iter().all(|seen| seen.digest() != own.digest()));
    [unseen, seen].concat()
}

fn is_handout(campaign: &Campaign, picture: &Picture) -> bool {
    campaign.is_live(picture.id()) && campaign.get_as::<Portrayed>(picture.owner()).is_none()
}

/// Puts a handout in front of the table. One whose place or region is still secret is shown as a copy.
pub fn show(edit: &mut Edit, id: Id<Picture>) {
    let Some(picture) = edit.get(id) else { return };
    let earlier = seen(edit).into_iter().find(|seen| seen.digest() == picture.digest()).map(|seen| seen.id());
    let shown = match earlier {
        Some(earlier) => earlier,
        None if !edit.is_secret(picture.owner()) => id,
        None => edit.copy(&picture, edit.scene()),
    };
    edit.label("the showing of a picture");
    edit.set(shown, Any::SECRET, false);
    edit.set(edit.scene(), Scene::HANDOUT, shown);
}

/// The handout that is in front of the table.
pub fn on_show(campaign: &Campaign) -> Option<Picture> {
    campaign.get(campaign.read(campaign.scene(), Scene::HANDOUT))
}
