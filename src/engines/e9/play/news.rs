//! Outcomes that take one sentence, about one creature or thing and one number.

use super::plural;
use crate::rules::{Word, word::words};

words! {
    /// Each label may hold `{who}`, the number `{n}`, and `{s}` for the ending of its plural.
    pub enum News {
        Unaffected = "unaffected" "{who} is not affected.",
        SavesApart = "saves-apart" "{who}’s player throws the save.",
        Reaches = "reaches" "It can take hold of {n} target{s}.",
        Lights = "lights" "It gives light for {n} turn{s}.",
        TakesTurns = "takes-turns" "It takes {n} turn{s} of the GM’s clock.",
        LightOut = "light-out" "{who} goes out.",
        LanternLit = "lantern-lit" "The lantern is lit for a day",
        Dodges = "dodges" "{who} may dodge {n} pace{s}.",
        DodgesClear = "dodges-clear" "{who} dodges {n} pace{s}, and is clear of it.",
        Declares = "declares" "{who} begins to cast.",
        Disrupted = "disrupted" "{who}’s spell is disrupted, and lost.",
        KeepsCasting = "keeps-casting" "{who} keeps casting.",
        Interrupted = "interrupted" "{who}’s action is stopped.",
        Resists = "resists" "{who} resists.",
        Shoved = "shoved" "{who} is shoved back.",
        Pilfered = "pilfered" "{who} loses one item within reach, or has one planted.",
        Reloads = "reloads" "{who} reloads.",
        DrivenBack = "driven-back" "{who} is driven back, for as long as the priest keeps at it.",
        Destroyed = "destroyed" "{who} is destroyed.",
        BreaksOath = "breaks-oath" "{who} breaks an oath, and its blessing turns to a curse.",
        Atones = "atones" "{who} atones.",
        Surprised = "surprised" "{who} is surprised, and misses this round.",
        Forages = "forages" "{who} gathers {n} ration{s}.",
        Fletches = "fletches" "{who} makes {n} more to shoot.",
        Mended = "mended" "{who} is repaired.",
        ReadsAtOnce = "reads-at-once" "{who} reads them at once: what made them, when, and which way it went.",
        Easier = "easier" "The next try at the mechanism is easier.",
        Strength = "strength" "Together that makes {n}.",
        Recruited = "recruited" "{who} joins the retinue.",
        Paid = "paid" "{who} is paid {n} coin{s}.",
        Dismissed = "dismissed" "{who} leaves the retinue.",
        OnCourse = "on-course" "The party keeps to its way.",
        Lost = "lost" "The party is lost, and does not know it.",
        ThirdShift = "third-shift" "A third shift tells on everyone.",
        ForcedHour = "forced-hour" "An hour of forced march tells on everyone.",
        BoggedDown = "bogged-down" "The ground costs the party an hour.",
        Halted = "halted" "Something stops the journey.",
        Unseen = "unseen" "The party has not been seen, and surprises it.",
        RestBroken = "rest-broken" "The rest is interrupted",
        Hungry = "hungry" "{who} has nothing to eat.",
        InBed = "in-bed" "The party spends {n} day{s} in bed rest",
        Recovers = "recovers" "{who} regains {n} HP.",
        Tends = "tends" "{who}’s care helps on {n} day{s}.",
        TooSick = "too-sick" "{who} is too sick to mend.",
        ComesHome = "comes-home" "The party comes home.",
        Earns = "earns" "{who} gains {n} experience.",
        NoHitDie = "no-hit-die" "The second class gives no hit die.",
    }
}

impl News {
    pub fn words(self, who: &str, number: i32) -> String {
        // The name goes in last, so that no part of it is taken for a placeholder.
        self.label().replace("{n}", &number.to_string()).replace("{s}", plural::ending(number)).replace("{who}", who)
    }
}
