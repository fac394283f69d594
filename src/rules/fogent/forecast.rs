//! The exact odds of a deed before it is declared, with the map's reasons.

use super::{
    action::Footprint,
    arena::Arena,
    blow::Blow,
    casting::Known,
    check::Check,
    clash::Burst,
    contender::Contender,
    event,
    hiding::{Hide, Search},
    landing::Struggle,
    movement::{Limit, Move},
    plan::{Course, Deed},
    pool::{Edge, Spread, written},
    spell::Retry,
    survey::{Combatant, Line},
    terms::{Severity, feet},
};
use crate::{
    map::Cover,
    table::{Chance, CreatureId, Sketch},
};

#[derive(Default)]
pub struct Forecast {
    pub chance: Option<Chance>,
    pub reasons: String,
    pub sketches: Vec<Sketch>,
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

fn lie(line: Line) -> String {
    match line.cover {
        _ if line.band.is_none() => {
            format!("{} away: out of reach, unless it comes nearer", feet(line.feet))
        }
        Cover::None => format!("{} away", feet(line.feet)),
        cover => {
            format!("{} away, {} ({})", feet(line.feet), cover.name().to_lowercase(), line.behind)
        }
    }
}

impl Arena<'_, '_> {
    /// A creature that is no hero always suffers for a low attribute, a point at a time.
    fn injury_after_weak_points(&self, blow: &Blow) -> Option<Severity> {
        let (toll, loser) = (self.toll(blow), self.stats(blow.to)?);
        let is_weak = !loser.profile.hero && loser.points_left(toll.kind?.borne_by()) < 0;
        let left = Some(toll.left(blow)).filter(|left| *left > 0)?;
        toll.injury(left.saturating_add(is_weak.into()))
    }

    /// Where its course takes it if nobody else moves, and the way there.
    pub fn arrival<'a>(
        &self,
        me: &Combatant<'a>,
        target: Option<CreatureId>,
    ) -> (Combatant<'a>, Vec<Sketch>) {
        let way = self
            .way(me, &Move { who: me.id, towards: target, limit: Limit::None })
            .unwrap_or_default();
        let there =
            way.last().filter(|_| me.plan.course != Course::Away).map(|(stand, _)| me.at(*stand));
        let path: Vec<_> = way.iter().map(|(stand, _)| stand.at).collect();
        (
            there.unwrap_or(me.clone()),
            (path.len() > 1).then_some(Sketch::Path(path)).into_iter().collect(),
        )
    }

    /// The chance of an injury, before any choice is made about points or Destiny.
    fn injures(&self, winner: &Contender, own: &Spread, other: &Spread) -> f64 {
        let is_enough = |levels: &u8| {
            let blow = winner.blow.clone().map(|blow| Blow { levels: *levels, ..blow });
            blow.and_then(|blow| self.injury_after_weak_points(&blow)).is_some()
        };
        (1..own.0.len() as u8).find(is_enough).map_or(0.0, |levels| own.beats(other, levels.into()))
    }

    /// Those in an area, less any foe who is hiding.
    pub fn seen_caught(&self, me: &Combatant, footprint: &Footprint) -> Vec<(CreatureId, Burst)> {
        let mut caught = self.caught(me, footprint);
        caught.retain(|(id, _)| self.is_known_to(self.cast.side(me.id), *id));
        caught
    }

    pub fn forecast(&self, me: &Combatant, target: CreatureId) -> Option<Forecast> {
        let ((there, mut sketches), foe) =
            (self.arrival(me, Some(target)), self.combatant(target)?);
        let arm = there.arm_against(&foe)?;
        let line = self.line(&there, arm.scope(), target)?;
        let mut reasons = vec![lie(line)];
        let footprint = self.footprint(&there, arm.scope(), foe.stand.at);
        let caught = footprint.as_ref().map(|it| self.seen_caught(me, it)).unwrap_or_default();
        let burst = caught.iter().find(|(id, _)| *id == target).map(|(_, burst)| *burst);
        sketches
            .extend(footprint.iter().flat_map(|f| &f.areas).map(|(area, _)| Sketch::Area(*area)));
        sketches.push(Sketch::Aim { at: target, friendly: false });
        reasons.extend((caught.len() > 1).then(|| {
            format!(
                "Catches {}",
                crate::named::listed(caught.iter().map(|(id, _)| self.cast.name(*id)))
            )
        }));
        let lead = self.lead(me.id, target);
        if there.stand != me.stand && !arm.is_ranged() {
            let gap = self.feet(arm.range(), me.stand, foe.stand) - arm.range().normal(1);
            let outreached = foe.arm().is_some_and(|theirs| theirs.range() > arm.range());
            reasons.extend(match () {
                () if lead >= gap || me.plan.overrules.first => {
                    Some(format!("Closes first: {} quicker off the mark", feet(lead.max(0.0))))
                }
                () => outreached.then(|| "It has the longer reach, and can strike first".into()),
            });
        }
        let is_reached = line.is_open() && (footprint.is_none() || burst.is_some());
        let chance = is_reached.then(|| self.attack_chance(&there, &foe, burst)).flatten();
        Some(Forecast { chance, reasons: reasons.join("\n"), sketches })
    }

    /// Of injuring a foe that its weapon or its area reaches from where it stands.
    pub fn attack_chance(
        &self,
        me: &Combatant,
        foe: &Combatant,
        burst: Option<Burst>,
    ) -> Option<Chance> {
        let sides = self.contenders(me, foe, burst)?;
        let [own, other] =
            [0, 1].map(|side| sides[side].edges.spread(sides[side].pool, &sides[side].unrolled));
        let told = |side: &Contender| {
            let assisted = if side.unrolled.is_empty() { "" } else { ", assisted" };
            format!(
                "{} {}{}{assisted}",
                side.arm.map_or("Evasion".into(), |arm| arm.label()),
                side.pool,
                side.edges.told()
            )
        };
        let risk = Some(self.injures(&sides[1], &other, &own)).filter(|risk| *risk > 0.0);
        let risk =
            risk.map(|risk| format!(", {} to be injured", percent(risk))).unwrap_or_default();
        let effect = format!(
            "{} to win{risk}\n{}\nagainst {}",
            percent(own.beats(&other, 1)),
            told(&sides[0]),
            told(&sides[1])
        );
        let of_success = self.injures(&sides[0], &own, &other);
        Some(Chance { of_success, of_what: "to injure", effect })
    }

    /// The wins of a check, and its dice and edges in words.
    fn prospect(&self, check: &Check) -> Option<(Spread, String)> {
        let (dice, edges) = self.dice_for(check)?;
        let words = format!("{} {}{}", check.skill, written(&dice), edges.told());
        Some((Spread::of(&dice, edges.net()), words))
    }

    fn contest_chance(&self, own: &Check, other: &Check, of_what: &'static str) -> Option<Chance> {
        let ((wins, words), (theirs, against)) = (self.prospect(own)?, self.prospect(other)?);
        let effect = format!("{words}\nagainst {}'s {against}", self.cast.name(other.who));
        Some(Chance { of_success: wins.beats(&theirs, 1), of_what, effect })
    }

    /// Of hiding, searching or breaking free, from where its course ends if nobody else moves.
    pub fn check_forecast(&self, me: &Combatant) -> Option<Chance> {
        let (who, wins) = (me.id, Vec::new());
        match me.plan.deed {
            Deed::Hide => {
                let way = self.way(me, &Move::new(who, None)).unwrap_or_default();
                let there = me.at(way.last().map_or(me.stand, |(stand, _)| *stand));
                if let Some(effect) = self.exposed(&there) {
                    return Some(Chance { of_success: 0.0, of_what: "to hide", effect });
                }
                let (foe, hide) = (self.keenest_foe(who)?, Hide { who, watcher: None, wins });
                let own = self.sneaking(&there, &foe, hide.clone());
                self.contest_chance(&own, &self.looking(&foe, &there, hide), "to hide")
            }
            Deed::Search => {
                let (there, search) =
                    (self.arrival(me, None).0, Search { who, sought: None, wins });
                let foe = self.nearest_hider(&there)?;
                let own = self.looking(&there, &foe, search.clone());
                self.contest_chance(&own, &self.sneaking(&foe, &there, search), "to find it")
            }
            Deed::Struggle => {
                let name = me.stats.escapes(Retry::ByAction).next()?;
                let check = Struggle { who, name, wins }.check(me.stats)?;
                let ((spread, words), needed) = (self.prospect(&check)?, check.aim?);
                Some(Chance {
                    of_success: spread.at_least(needed.into()),
                    of_what: "to break free",
                    effect: format!("{words}, needing {}", event::wins(needed)),
                })
            }
            _ => None,
        }
    }

    /// Of the spell being cast, and not resisted by the target if there is one.
    pub fn spell_forecast(
        &self,
        me: &Combatant,
        known: Known,
        target: Option<CreatureId>,
    ) -> Option<Forecast> {
        let ((there, mut sketches), spell) = (self.arrival(me, target), known.spell);
        let other = target.filter(|id| *id != me.id);
        let line = other.and_then(|id| self.line(&there, known.scope(), id));
        sketches.extend(other.map(|at| Sketch::Aim { at, friendly: !spell.is_hostile() }));
        let band = line.and_then(|line| line.band).unwrap_or_default();
        let chance = self.spell_chance(&there, known, other, band)?;
        let chance = line.is_none_or(Line::is_open).then_some(chance);
        Some(Forecast { chance, reasons: line.map(lie).unwrap_or_default(), sketches })
    }

    /// The same for a spell that does reach, in this band of its range.
    pub fn spell_chance(
        &self,
        me: &Combatant,
        known: Known,
        other: Option<CreatureId>,
        band: Edge,
    ) -> Option<Chance> {
        let (spell, mut edges) = (known.spell, self.casting_edges(me, band));
        let cast = spell.skill.as_ref().map_or(Some(Spread::sure(spell.level)), |skill| {
            edges.0.extend(self.hindrances(me.id, skill, None).0);
            Some(self.pool(me.id, skill)?.spread(edges.net()))
        })?;
        let resistance = other.zip(spell.resisted_by).and_then(|(id, skill)| {
            let mut edges = self.hindrances(id, &skill.into(), Some(me.id));
            edges.0.extend(self.wariness(spell).0);
            Some(self.pool(id, &skill.into())?.spread(edges.net()))
        });
        let takes = |(wins, chance): (usize, &f64)| {
            chance * resistance.as_ref().map_or(1.0, |r| 1.0 - r.at_least(wins as i32))
        };
        let of_success = cast.0.iter().enumerate().skip(spell.level.into()).map(takes).sum();
        let effect = format!("{}{}", spell.summary(), edges.told());
        Some(Chance { of_success, of_what: "to take effect", effect })
    }
}
