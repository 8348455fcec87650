//! An effect that is set up, from what it spends to what it leaves on each target.

use super::blast_paces;
use crate::{
    campaign::{
        Any, Edit, Id,
        kinds::{Character, Creature, Foe, Item},
        loot,
    },
    engines::e9::{
        play::{
            check::Check,
            checking, creature, disruption, exploration,
            facts::{Asking, Fact, Verdict},
            health, magic, marking, marks,
            news::News,
            throw,
            throw_log::ThrowLog,
            wounds,
        },
        records::{Action, Flame, Spell, Throw},
    },
    rules::e9::{
        Difficulty, HitDice, Save,
        effect::{Amount, Deed, Effect, Portion, Potency, Span},
        element::Element,
        mark::Mark,
    },
};

/// An effect under way.
struct Working {
    effect: Effect,
    cause: Id<Any>,
    call: Difficulty,
    portion: Portion,
    meets_armour: bool,
    is_sworn: bool,
    blast_paces: i32,
    /// Its dice, once they have fallen.
    potency: Option<Potency>,
    harm: i32,
    healed: i32,
    touched: i32,
}

pub fn resolve(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    let effect = throw.effect().unwrap_or_default();
    let mut working = Working {
        call: throw.difficulty(),
        portion: throw.portion(),
        meets_armour: throw.armoured(),
        is_sworn: throw.sworn(),
        ..Working::new(effect, throw)
    };
    if throw.action() == Action::Suffer {
        working.potency =
            Some(Potency { amount: effect.amount.bonus, sixes: throw.amount(), lasts: effect.lasts.bonus });
    }
    spend(edit, throw, log);
    let targets = reached(edit, throw, &effect, log);
    let is_apart = |one: &Creature| effect.save.is_some() && throw.owing().contains(&one.id());
    if targets.len() != 1 || targets.iter().any(is_apart) {
        let rolled = working.roll(log).1;
        log.say_any(rolled);
    }
    let mut owed = 0;
    for one in &targets {
        let facts = match working.potency.filter(|_| is_apart(one)) {
            Some(potency) => {
                owed += 1;
                owe(edit, throw, one.id(), potency);
                vec![Fact::about(one.id(), News::SavesApart)]
            }
            None => working.land(edit, one, log),
        };
        // The throw is as secret as one of its targets, who may be revealed before the others.
        if edit.is_secret(one.id()) && throw.target() != Some(one.id()) {
            log.confide(facts)
        } else {
            log.say(facts)
        }
        if edit.read(one.id(), Creature::HP) < one.hp() && throw.action() != Action::Ongoing {
            disruption::disrupt(edit, one.id(), throw.id().any(), log);
        }
    }
    if effect.deed == Deed::Light {
        let lasts = if effect.span == Span::Turns { working.roll(log).0.lasts } else { 1 };
        let source = edit.get(throw.tool()).filter(|source| !edit.is_secret(source.id()));
        exploration::light(
            edit,
            &source.map_or_else(|| "A light".to_owned(), |source| source.title()),
            Flame::Magic,
            lasts,
        );
        log.say([Fact::counted(None, News::Lights, lasts)]);
    }
    let Working { harm, healed, touched, .. } = working;
    let is_aimed = matches!(throw.action(), Action::Cast | Action::Use);
    let is_bad_for_the_party = !effect.is_kindly() && touched > 0 && targets.iter().any(|one| one.is::<Character>());
    log.succeeded = match throw.action() {
        // A throw's outcome is its actor's.
        _ if is_aimed => touched + owed > 0 || targets.is_empty(),
        Action::Suffer => touched == 0,
        _ => !is_bad_for_the_party,
    };
    let rolled = working.potency.filter(|_| effect.deed != Deed::Mend).map_or(healed, |potency| potency.amount);
    log.verdict = Verdict::Worked { rolled, harm, healed, touched, owed, of: targets.len() as i32 };
}

/// The effect of a weapon that has hit, on a line of its own. Returns the hit points that it cost.
pub fn inflict(edit: &mut Edit, throw: &Throw, effect: Effect, target: &Creature, log: &mut ThrowLog) -> i32 {
    let mut working = Working::new(effect, throw);
    let facts = working.land(edit, target, log);
    log.say(facts);
    working.harm
}

/// What the 6s of elemental damage add.
pub fn elemental(edit: &mut Edit, who: Id<Creature>, element: Element, sixes: i32, cause: Id<Any>) -> Option<Fact> {
    let one = edit.get(who).filter(|one| sixes > 0 && !creature::is_down(one))?;
    if element.sunders() {
        let before = creature::defence(edit, &one);
        let after = before.sundered(sixes);
        return wounds::sunder(edit, who, before.shield && !after.shield, before.armour - after.armour, cause);
    }
    Some(marking::put_for(edit, who, element.mark()?, (1, Span::Rounds)))
}

/// Empties a spell's slot, or uses up one of an item that is counted.
fn spend(edit: &mut Edit, throw: &Throw, log: &mut ThrowLog) {
    if let Some(spell) = edit.get_as::<Spell>(throw.tool()).filter(|_| throw.action() == Action::Cast) {
        let mut facts = magic::spend(edit, &spell, throw.id().any());
        // The title says as much.
        facts.retain(|fact| !matches!(fact, Fact::Casts { fuel, .. } if *fuel == Some(spell.id())));
        log.say_any(facts);
    }
    if let Some(item) = edit.get_as::<Item>(throw.tool()).filter(|item| item.counted() && item.quantity() > 0) {
        loot::use_one(edit, &item, throw.id().any());
    }
    if let (Some(user), [only]) = (throw.actor(), &throw.targets()[..])
        && throw.effect().is_some_and(|effect| !effect.is_kindly())
        && edit.get_as::<Foe>(*only).is_some()
    {
        edit.set(user, Creature::LAST_TARGET, *only);
    }
}

/// The targets, as far as the effect's limits on level and number go.
fn reached(edit: &Edit, throw: &Throw, effect: &Effect, log: &mut ThrowLog) -> Vec<Creature> {
    let (mut targets, beyond): (Vec<_>, Vec<_>) =
        throw::targets(edit, throw).into_iter().partition(|one| effect.affects(creature::kin(edit, one).level()));
    log.say_any(beyond.iter().map(|one| Fact::about(one.id(), News::Unaffected)));
    let may_fall_short =
        if effect.most.dice > 0 { targets.len() != 1 } else { targets.len() as i32 > effect.most.bonus };
    if !effect.most.is_nothing() && may_fall_short {
        log.ask(Asking::Reach);
        let most = effect.most.roll(log).total;
        targets.truncate(most as usize);
        log.say([Fact::counted(None, News::Reaches, most)]);
    }
    targets
}

/// Leaves a creature a save of its own, against dice that have already fallen.
fn owe(edit: &mut Edit, throw: &Throw, who: Id<Creature>, Potency { amount, sixes, lasts }: Potency) {
    let effect = throw.effect().unwrap_or_default();
    let (amount, lasts, most) = (Amount::plain(amount), Amount::plain(lasts), Amount::default());
    let id = edit.create_in::<Throw>(edit.scene());
    edit.set(id, Throw::ACTION, Action::Suffer);
    edit.set(id, Throw::DUE, true);
    edit.set(id, Throw::PROMPT, throw.id().any());
    edit.set(id, Throw::ACTOR, who);
    edit.set(id, Throw::TARGETS, vec![who]);
    edit.set(id, Throw::EFFECT, Effect { amount, lasts, most, ..effect });
    edit.set(id, Throw::AMOUNT, sixes);
    edit.set(id, Throw::PACES, throw.paces());
    edit.set(id, Throw::ARMOURED, throw.armoured());
    edit.set(id, Throw::DIFFICULTY, throw.difficulty());
}

impl Working {
    fn new(effect: Effect, throw: &Throw) -> Self {
        Self {
            effect,
            cause: throw.id().any(),
            call: Difficulty::Normal,
            portion: Portion::Whole,
            meets_armour: false,
            is_sworn: false,
            blast_paces: blast_paces(throw),
            potency: None,
            harm: 0,
            healed: 0,
            touched: 0,
        }
    }

    /// Its potency, and what to tell of the dice if they fall only now.
    fn roll(&mut self, log: &mut ThrowLog) -> (Potency, Option<Fact>) {
        if let Some(potency) = self.potency {
            return (potency, None);
        }
        log.ask(Asking::Potency);
        let before = log.rolled();
        let potency = *self.potency.insert(self.effect.roll(self.portion, log));
        (potency, (log.rolled() > before).then_some(Fact::Potency { amount: potency.amount, lasts: potency.lasts }))
    }

    fn land(&mut self, edit: &mut Edit, one: &Creature, log: &mut ThrowLog) -> Vec<Fact> {
        let (effect, who) = (self.effect, one.id());
        let (saved, mut facts) = match effect.save {
            Some(save) => checking::attempt(edit, one, Check::Save(save), self.call, &[], log),
            None => (false, Vec::new()),
        };
        let dodged = checking::dodge(edit, one, saved && effect.save == Some(Save::Blast), log);
        let is_clear = dodged >= Some(self.blast_paces);
        let news = if is_clear { News::DodgesClear } else { News::Dodges };
        facts.extend(dodged.map(|paces| Fact::counted(who.any(), news, paces)));
        if is_clear || (saved && !effect.outlasts_a_save()) {
            return facts;
        }
        let potency = self.roll(log).0;
        let told = facts.len();
        match effect.deed {
            Deed::Harm => facts.extend(self.hurt(edit, one, effect.damage(potency, saved), log)),
            Deed::Fell => facts.extend(self.hurt(edit, one, one.hp().max(1), log)),
            Deed::Heal => facts.extend(self.heal(edit, one, potency.amount)),
            Deed::Mend => {
                log.ask(Asking::HitDie { who });
                let hit_dice = HitDice { level: potency.amount, ..creature::hit_dice(&creature::kin(edit, one)) };
                facts.extend(self.heal(edit, one, hit_dice.roll_all(log).total));
            }
            Deed::Light | Deed::Nothing => {}
        }
        if !saved {
            let sixes = if effect.deed == Deed::Harm { potency.sixes } else { 0 };
            facts.extend(elemental(edit, who, effect.element, sixes, self.cause));
            facts.extend(effect.mark.and_then(|mark| self.mark(edit, who, mark, potency.lasts)));
        }
        self.touched += i32::from(facts.len() > told || effect.is_only_a_save());
        if facts.is_empty() { vec![Fact::about(who, News::Unaffected)] } else { facts }
    }

    fn hurt(&mut self, edit: &mut Edit, one: &Creature, damage: i32, log: &mut ThrowLog) -> Vec<Fact> {
        let absorbed = if self.meets_armour { creature::defence(edit, one).absorbs(damage, false) } else { 0 };
        let dealt = damage - absorbed;
        self.harm = self.harm.saturating_add(dealt);
        // That number would give away what a foe had left.
        let told = (self.effect.deed == Deed::Harm).then_some(Fact::Damage { dealt, absorbed });
        told.into_iter().chain(wounds::hurt(edit, one, dealt, self.cause, log)).collect()
    }

    fn heal(&mut self, edit: &mut Edit, one: &Creature, amount: i32) -> Vec<Fact> {
        if !one.dead() {
            health::regain(edit, one.id(), amount, one.max_hp(), self.cause);
        }
        let regained = edit.read(one.id(), Creature::HP) - one.hp();
        self.healed = self.healed.saturating_add(regained);
        vec![Fact::Heals { who: one.id(), regained }, health::after(edit, one, self.cause)]
    }

    fn mark(&self, edit: &mut Edit, who: Id<Creature>, mark: Mark, lasts: i32) -> Option<Fact> {
        let one = edit.get(who)?;
        if self.effect.cures {
            // Only atonement lifts the curse of a broken oath.
            if marks::oaths(edit, who).iter().any(|oath| marks::is_broken(oath) && oath.mark() == mark) {
                return None;
            }
            return marking::lift(edit, who, mark);
        }
        match self.is_sworn {
            _ if one.is::<Foe>() && creature::is_down(&one) => None,
            true => Some(marking::swear(edit, who, mark)),
            false => Some(marking::put_for(edit, who, mark, (lasts, self.effect.span))),
        }
    }
}
