//! A throw: opened, given its dice, and then resolved in one edit.

use super::{
    advancement, attack,
    check::{self, Check},
    creation, creature, exploration, magic, strike,
    tale::{Tale, dice_in},
    terms::*,
    wounds,
};
use crate::rules::dice::{Expression, ExpressionError};

/// Starts a throw in the scene, in place of one that was set up and never given a die. The dying still owe theirs.
pub fn open(edit: &mut Edit, action: Action, actor: Id, target: Id) -> Id {
    let waiting = unfinished(edit);
    if edit.get(waiting).text(FACES).is_empty() && edit.get(waiting).get(ACTION) != Action::RoundEnd {
        edit.remove(waiting);
    }
    let id = edit.create(Kind::Throw, edit.scene());
    edit.set(id, ACTION, action);
    edit.set(id, ACTOR, actor);
    edit.set(id, TARGET, target);
    edit.set(id, SECRET, action == Action::Encounter);
    id
}

pub fn open_check(edit: &mut Edit, actor: Id, check: Check) -> Id {
    if matches!(check, Check::Melee | Check::Ranged) {
        return attack::open(edit, actor, Some(check == Check::Ranged));
    }
    let id = open(edit, Action::Check, actor, Id::NONE);
    edit.write(id, CHECK, check.key());
    if let Check::Ability(_) = check {
        edit.set(id, AMOUNT, check::USUAL_NUMBER);
    }
    id
}

pub fn open_tray(edit: &mut Edit, expression: &Expression) -> Id {
    let id = open(edit, Action::Tray, Id::NONE, Id::NONE);
    edit.set(id, CHECK, expression.to_string());
    id
}

/// Sets a new throw going at the referee's `call`. It is rolled at once unless it has choices, or the dice are real.
pub fn begin(edit: &mut Edit, id: Id, call: Difficulty, is_real: bool, dice: &mut dyn Dice) {
    edit.set(id, DIFFICULTY, call);
    let throw = edit.get(id);
    match throw.get(ACTION) {
        _ if has_choices(&throw) => amend(edit, id),
        Action::Tray => roll(edit, id, dice),
        _ if is_real => run(edit, id, &[], None, true),
        _ => roll(edit, id, dice),
    }
}

/// Whether a throw waits to be set up.
pub fn has_choices(throw: &Record) -> bool {
    matches!(throw.get(ACTION), Action::Attack | Action::RoundEnd) || is_ability_check(throw)
}

pub fn is_ability_check(throw: &Record) -> bool {
    throw.get(ACTION) == Action::Check && matches!(Check::of(throw), Check::Ability(_))
}

/// After a change to a throw's set-up: its dice start over.
pub fn amend(edit: &mut Edit, id: Id) {
    run(edit, id, &[], None, false);
}

/// Rolls every die that has not been entered.
pub fn roll(edit: &mut Edit, id: Id, dice: &mut dyn Dice) {
    let faces = entered(&edit.get(id));
    run(edit, id, &faces, Some(dice), true);
}

/// Enters one real die. The last one resolves the throw.
pub fn enter(edit: &mut Edit, id: Id, face: u32) {
    let mut faces = entered(&edit.get(id));
    faces.push(face);
    run(edit, id, &faces, None, true);
}

/// Takes back the last real die.
pub fn take_back(edit: &mut Edit, id: Id) {
    let mut faces = entered(&edit.get(id));
    faces.pop();
    run(edit, id, &faces, None, false);
}

/// Drops a throw that is not made. The saves of a round's end are only put off.
pub fn abandon(edit: &mut Edit, id: Id) {
    let throw = edit.get(id);
    let is_owed = throw.get(ACTION) == Action::RoundEnd && !throw.get(ACTOR).is_some();
    if !throw.get(DONE) && !is_owed {
        edit.remove(id);
    }
}

/// The scene's last throw, if it is still waiting for dice.
pub fn unfinished(campaign: &Campaign) -> Id {
    let last = campaign.latest(Kind::Throw, OWNER, campaign.scene(), 1);
    last.first().filter(|throw| !throw.get(DONE)).map_or(Id::NONE, |throw| throw.id)
}

/// The round's-end throws of this scene that were passed over, while anyone is still in peril.
pub fn owed_saves(campaign: &Campaign) -> Vec<Record> {
    let mut owed = campaign.latest(Kind::Throw, OWNER, campaign.scene(), 24);
    owed.keep(|throw| throw.get(ACTION) == Action::RoundEnd && !throw.get(DONE));
    owed.keep(|_| !wounds::in_peril(campaign).is_empty());
    owed
}

fn entered(throw: &Record) -> Vec<u32> {
    dice_in(throw.text(FACES)).iter().map(|die| die.1).gather()
}

/// Plays the throw through, and keeps what it did only if it `may_finish` and no die was missing.
fn run(edit: &mut Edit, id: Id, faces: &[u32], rest: Option<&mut dyn Dice>, may_finish: bool) {
    let throw = edit.get(id);
    if throw.get(DONE) || !throw.exists() {
        return;
    }
    if throw.get(ACTOR).is_some() && !edit.is_live(throw.get(ACTOR)) {
        return edit.remove(id);
    }
    edit.set(id, NAME, title(edit, &throw));
    let mut tale = Tale::new(faces, rest.map(|dice| dice as &mut dyn Dice));
    let is_done = |tale: &Tale| may_finish && tale.wanted().0.is_none();
    edit.attempt(&mut |edit| {
        resolve(edit, &throw, &mut tale);
        is_done(&tale)
    });
    let (wanted, used) = tale.wanted();
    edit.set(id, WANTED, wanted.unwrap_or(0) as i32);
    if is_done(&tale) {
        tale.abridge();
        edit.move_last(id);
        edit.set(id, DONE, true);
        edit.write(id, FACES, tale.faces.trim_end());
        edit.write(id, TEXT, tale.text.trim_end());
        edit.set(id, OUTCOME, if tale.succeeded { Outcome::Success } else { Outcome::Failure });
        edit.set(id, VERDICT, tale.verdict);
    } else {
        let dice = tale.faces.split([' ', '\n']).filter(|die| !die.is_empty()).take(used).gather();
        edit.set(id, FACES, dice.join(" "));
        edit.set(id, VERDICT, tale.wanted_for.unwrap_or_default());
    }
}

fn resolve(edit: &mut Edit, throw: &Record, tale: &mut Tale) {
    let script = match throw.get(ACTION) {
        Action::Check | Action::Morale => check::resolve,
        Action::Attack => strike::resolve,
        Action::Cleave => strike::cleave,
        Action::Harm | Action::Critical => wounds::harm,
        Action::RoundEnd => wounds::end_round,
        Action::Steady => wounds::steady,
        Action::FirstAid => wounds::first_aid,
        Action::Rest | Action::Sleep => exploration::rest,
        Action::Torch => exploration::torch,
        Action::Encounter => exploration::encounter,
        Action::Prepare | Action::Ritual => magic::perform,
        Action::Abilities => creation::roll_abilities,
        Action::Level => advancement::level_up,
        Action::Tray => tray,
    };
    tale.ask(throw.get(ACTION).label().to_owned());
    script(edit, throw, tale);
}

fn tray(_: &mut Edit, throw: &Record, tale: &mut Tale) {
    let expression: Result<Expression, ExpressionError> = throw.text(CHECK).parse();
    let rolled = expression.unwrap_or_default().roll(tale);
    let faces = rolled.faces.iter().map(|face| face.shows.to_string()).gather();
    tale.verdict = format!("Total {}", rolled.total);
    tale.say(&[when(!faces.is_empty(), &format!("Rolled {}.", joined(&faces, ", ")))]);
}

fn title(campaign: &Campaign, throw: &Record) -> String {
    let [actor, target, tool] = [ACTOR, TARGET, TOOL].map(|field| campaign.get(throw.get(field)));
    let (action, name) = (throw.get(ACTION), actor.title());
    let what = match (action, Check::of(throw)) {
        (Action::Attack, _) => {
            let verb = if throw.get(COUNT) > 1 && name.ends_with('s') { "attack" } else { "attacks" };
            return joined(&[name, verb.to_owned(), when(target.exists(), &target.title())], " ");
        }
        (Action::Steady | Action::FirstAid, _) => return format!("{name} tends {}", target.title()),
        (Action::Tray, _) => return throw.get(CHECK),
        _ if !actor.exists() => return action.label().to_owned(),
        (Action::Check, Check::Save(save)) => format!("save against {}", save.label()),
        (Action::Check, check) => format!("{} check", check.label()),
        (Action::Prepare | Action::Ritual, _) => format!("{}, {}", action.label().to_ascii_lowercase(), tool.title()),
        _ => action.label().to_ascii_lowercase(),
    };
    format!("{name}: {what}")
}

/// The chance of a throw that is being set up, and the reasons for it.
pub fn outlook(campaign: &Campaign, throw: &Record) -> String {
    let (check, members) = (Check::of(throw), creature::members(campaign, throw.get(ACTOR)));
    match (throw.get(ACTION), members.first()) {
        (Action::Attack, _) => attack::outlook(campaign, throw),
        (Action::Check, Some(one)) => {
            let planned = check.throw(campaign, one, throw.get(DIFFICULTY), throw.get(AMOUNT));
            check::outlook(planned, &check.reasons(campaign, one))
        }
        _ => String::new(),
    }
}

/// A finished throw's line in the journal.
pub fn sentence(throw: &Record) -> String {
    format!("{}. {}.", throw.title(), throw.text(VERDICT))
}

pub fn lines(throw: &Record) -> Vec<String> {
    throw.text(TEXT).lines().map(str::to_owned).gather()
}

/// Whether a finished throw went the party's way.
pub fn is_good_news(campaign: &Campaign, throw: &Record) -> bool {
    (throw.get(OUTCOME) == Outcome::Failure) == campaign.raw(throw.get(ACTOR)).is(Kind::Foe)
}
