//! The checks of exploration that have rules of their own: who makes each, at what, and what comes of it.

use super::{
    careers,
    check::{self, Check},
    checking, creature, exploration,
    facts::{Asking, Fact, Verdict},
    gear, marking,
    news::News,
    repair, stealth, supplies, throw,
    throw_log::ThrowLog,
};
use crate::{
    campaign::{
        Campaign, Edit, Id, ids,
        kinds::{Character, Creature},
        wording::{joined, when},
    },
    engines::e9::records::{Action, Flame, Light, Supply, Task, Throw, Trail},
    rules::{
        dice::Dice,
        e9::{
            Ability, AbilityCheck, Burden, Difficulty, Reason, Role, Talent,
            factor::{self, Factor, Ground},
            mark::Mark,
            travel::TURNS_AN_HOUR,
        },
    },
};

/// What a stout door takes, between a thin one's 3 and a boulder's 7.
const USUAL_DOOR: i32 = 5;

impl Task {
    pub fn check(self) -> Check {
        Check::Talent(match self {
            Self::Force => return Check::Ability(Ability::Strength),
            Self::Search | Self::Watch | Self::Surprise => Talent::Alertness,
            Self::Sneak => Talent::Stealth,
            Self::Inspect => Talent::Science,
            Self::Pick | Self::Disarm | Self::Repair | Self::Fletch | Self::Shelter => Talent::Finesse,
            Self::Climb | Self::Scale | Self::Lookout => Talent::Agility,
            Self::Forage | Self::Track | Self::ReadTracks => Talent::Survival,
            Self::Rally => Talent::Bearing,
        })
    }

    /// Whether several may take part.
    pub fn is_shared(self) -> bool {
        use Task::{Climb, Forage, Force, Search, Sneak, Surprise, Watch};
        matches!(self, Search | Sneak | Watch | Surprise | Force | Climb | Forage)
    }

    pub fn involves_foes(self) -> bool {
        matches!(self, Self::Sneak | Self::Surprise)
    }

    /// What came of it, if it went well and if it did not.
    pub fn outcomes(self) -> [&'static str; 2] {
        match self {
            Self::Search => ["Whatever is hidden is found", "Nothing is found"],
            Self::Sneak => ["Unnoticed", "Heard by anything on watch"],
            Self::Watch => ["The watch is alert", "The watch sees nothing"],
            Self::Surprise => ["The party is ready", "Caught by surprise"],
            Self::Force => ["It gives way", "It holds"],
            Self::Inspect => ["Its working is plain", "It is a puzzle"],
            Self::Pick => ["The lock opens", "The lock holds"],
            Self::Disarm => ["The trap is made safe", "The trap is still set"],
            Self::Climb | Self::Scale => ["The climb is made", "The climb is too much"],
            Self::Lookout => ["The way ahead is seen", "An hour is lost"],
            Self::Forage => ["There is food", "There is nothing to eat"],
            Self::Track => ["There are tracks", "No tracks are found"],
            Self::ReadTracks => ["The tracks tell all", "The tracks tell nothing"],
            Self::Repair => ["It is mended", "It is no better"],
            Self::Fletch => ["They will fly true", "None is fit to shoot"],
            Self::Shelter => ["It stays alight", "It goes out"],
            Self::Rally => ["The fear passes", "The fear holds"],
        }
    }
}

/// Sets up a task for those likeliest to take it on: a player's `own` characters, or else the party's best.
pub fn open(edit: &mut Edit, task: Task, own: &[Id<Character>]) -> Id<Throw> {
    let able = creature::active(edit);
    let is_own = |one: &&Creature| own.is_empty() || own.iter().any(|own| one.id() == *own);
    let best = able.iter().filter(is_own).min_by_key(|one| {
        let (check, call, grounds) = plan(edit, task, None, one);
        let odds = check.throw_with(edit, one, call, USUAL_DOOR, &grounds).odds();
        std::cmp::Reverse(odds.percent())
    });
    let doers = match task {
        Task::Sneak | Task::Surprise | Task::Climb => ids(&able),
        _ => Vec::from_iter(best.map(Creature::id)),
    };
    let foes = if task.involves_foes() { creature::known_foes(edit) } else { Vec::new() };
    let id = throw::open(edit, Action::Task, None);
    edit.set(id, Throw::TASK, task);
    edit.set(id, Throw::AMOUNT, if task == Task::Force { USUAL_DOOR } else { 0 });
    edit.set(id, Throw::TOOL, repair::damaged(edit).first().filter(|_| task == Task::Repair).map(|it| it.id().into()));
    edit.set(
        id,
        Throw::TRAIL,
        last(edit, Task::Track).filter(|_| task == Task::ReadTracks).map(|it| it.trail()).unwrap_or_default(),
    );
    throw::aim_at(edit, id, [doers, ids(&foes)].concat());
    id
}

/// Sets up the check that keeps a light from going out.
pub fn open_shelter(edit: &mut Edit, light: Id<Light>, own: &[Id<Character>]) -> Id<Throw> {
    let id = open(edit, Task::Shelter, own);
    edit.set(id, Throw::TOOL, light);
    id
}

/// A tap on one who could take part.
pub fn choose(edit: &mut Edit, id: Id<Throw>, one: Id<Creature>) {
    match edit.read(id, Throw::TASK).is_shared() {
        true => throw::toggle_target(edit, id, one),
        false => throw::aim_at(edit, id, vec![one]),
    }
}

/// The last task of the scene, if it is of this sort and went well.
fn last(campaign: &Campaign, task: Task) -> Option<Throw> {
    let last = throw::recent(campaign).into_iter().rfind(|it| it.done() && it.action() == Action::Task);
    last.filter(|last| last.task() == task && last.outcome().succeeded())
}

/// The check that one creature makes, the call for it, and the grounds that the task adds.
fn plan(campaign: &Campaign, task: Task, throw: Option<&Throw>, one: &Creature) -> (Check, Difficulty, Vec<Ground>) {
    let (check, call) = (task.check(), throw.map(Throw::difficulty).unwrap_or_default());
    let (is_expert, trail) = (careers::has_role(one, Role::Expert), throw.map(Throw::trail).unwrap_or_default());
    let is_mechanism = matches!(task, Task::Pick | Task::Disarm);
    let is_tracking = matches!(task, Task::Track | Task::ReadTracks);
    let is_lantern = campaign.get_as::<Light>(throw.and_then(Throw::tool)).is_some_and(|it| it.flame() != Flame::Torch);
    let grounds = factor::that_hold(&[
        (is_mechanism && last(campaign, Task::Inspect).is_some(), Factor::Inspected),
        (is_tracking && trail == Trail::Fresh, Factor::FreshTracks),
        (is_lantern, Factor::Lantern),
        (task == Task::Watch && throw.is_some_and(Throw::wary), Factor::Forewarned),
        (is_mechanism || task == Task::Scale, Factor::ExpertsWork),
        (is_mechanism && !is_expert, Factor::NoExpert),
        (is_tracking && trail == Trail::Old, Factor::OldTracks),
        (task == Task::ReadTracks, Factor::ReadingTracks),
    ]);
    let call = match (task, call, climbs_as_an_expert(campaign, one)) {
        (Task::Climb | Task::Lookout, Difficulty::Easy | Difficulty::Normal, true) => Difficulty::Automatic,
        (Task::Scale, Difficulty::Normal | Difficulty::Hard, false) => Difficulty::Impossible,
        _ => call,
    };
    (check, call, grounds)
}

fn climbs_as_an_expert(campaign: &Campaign, one: &Creature) -> bool {
    careers::has_role(one, Role::Expert)
        && gear::burden(campaign, one) == Burden::Unencumbered
        && gear::armour(campaign, one.id()) < 2
        && !gear::has_shield(campaign, one.id())
}

/// The chance of a task that one creature takes on, or how a shared one is settled.
pub fn outlook(campaign: &Campaign, throw: &Throw) -> String {
    let task = throw.task();
    let rule = match task {
        Task::Sneak => "Unnoticed if all pass Stealth, or all the foes on watch fail Alertness.",
        Task::Surprise => "Those who are sneaking or alert act. The rest need a check, or miss this round.",
        Task::Force => "Each adds a d6 and Strength. A thin door is 3, and a boulder 7.",
        Task::Scale => "For an expert, unencumbered, in light armour at most and with no shield.",
        Task::Lookout => "It takes an hour, and makes the next shift’s navigation easier.",
        _ => "",
    };
    let chance = match &throw::targets(campaign, throw)[..] {
        [one] if task != Task::Force && !task.involves_foes() => {
            let (check, call, grounds) = plan(campaign, task, Some(throw), one);
            format!("{}. {}", check.label(), check::outlook_with(campaign, one, check, call, &grounds))
        }
        _ => when(rule.is_empty(), &format!("Each checks {}.", task.check().label())),
    };
    joined(&[chance, rule.to_owned()], " ")
}

pub(super) fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let (task, doers) = (throw.task(), throw::targets(edit, throw));
    log.succeeded = match task {
        Task::Surprise => stealth::surprise(edit, throw, log),
        _ if doers.is_empty() => return log.verdict = Verdict::NoneToCheck,
        Task::Repair if throw.tool().is_none() => return,
        Task::Sneak => stealth::sneak(edit, throw, log),
        Task::Watch => stealth::keep_watch(edit, &doers, throw.difficulty(), throw.wary(), log),
        Task::Force => force(edit, throw, &doers, log),
        _ => {
            let passes: Vec<bool> = doers.iter().map(|one| attempt(edit, throw, one, log)).collect();
            if task == Task::Climb { !passes.contains(&false) } else { passes.contains(&true) }
        }
    };
    if task == Task::Lookout {
        log.say_any(exploration::spend(edit, throw, TURNS_AN_HOUR));
    }
    log.verdict = Verdict::Attempted { task, passed: log.succeeded };
}

fn attempt(edit: &mut Edit, throw: &Throw, one: &Creature, log: &mut ThrowLog) -> bool {
    let (task, who, cause) = (throw.task(), one.id(), throw.id().any());
    let (check, call, grounds) = plan(edit, task, Some(throw), one);
    let (passed, mut facts) = checking::attempt(edit, one, check, call, &grounds, log);
    log.ask(Asking::Yield { who });
    facts.extend(match (task, passed) {
        (Task::Inspect, true) => Some(Fact::about(who, News::Easier)),
        (Task::Track, true) if check.reasons(edit, one).contains(&Reason::Expertise.into()) => {
            Some(Fact::about(who, News::ReadsAtOnce))
        }
        (Task::Forage | Task::Fletch, true) => {
            let (count, is_food) = (log.roll(6) as i32, task == Task::Forage);
            supplies::gain(
                edit,
                who,
                if is_food { Supply::Ration } else { supplies::ammunition(edit, who) },
                count,
                cause,
            );
            Some(Fact::counted(who.any(), if is_food { News::Forages } else { News::Fletches }, count))
        }
        (Task::Repair, true) => edit.get_as(throw.tool()).map(|item| repair::mend(edit, &item, cause)),
        (Task::Shelter, false) => edit.get_as(throw.tool()).map(|light| exploration::put_out(edit, &light)),
        (Task::Rally, true) => throw.target().and_then(|afraid| marking::lift(edit, afraid, Mark::Panicked)),
        _ => None,
    });
    log.say(facts);
    passed
}

/// Everyone's Strength checks add up against one number.
fn force(edit: &Edit, throw: &Throw, doers: &[Creature], log: &mut ThrowLog) -> bool {
    let (check, mut total) = (Task::Force.check(), 0);
    for one in doers {
        let (score, call) = (check.threshold(edit, one), check.throw(edit, one, throw.difficulty(), 0).difficulty);
        log.ask(Asking::Check { who: one.id(), check });
        let (thrown, sum) = AbilityCheck { ability: score, against: throw.amount() }.roll(call, log);
        let Some(sum) = sum else { return thrown.succeeded() };
        total += sum;
        log.say([Fact::Heaves { who: one.id(), face: sum - score, score }]);
    }
    log.say_any((doers.len() > 1).then(|| Fact::counted(None, News::Strength, total)));
    total >= throw.amount()
}
