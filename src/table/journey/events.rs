//! Dangers and discoveries: drawing one, showing it, and leaving it behind.

use super::{News, Phase, RoadEvent, trek::split_day};
use crate::{
    dice::Generator,
    map::Layout,
    table::{Clock, ClockId, ClockKind, Find, Game, Incident, Refusal, Table},
    travel::{Does, Hex, Landmark, LandmarkKind, Lore, Lot, Omen, Situation},
};

const NOTHING: &str = "Nothing has stopped the party.";
const MOST_FOES: usize = 60;

impl RoadEvent {
    /// Its foes are still to be sized to the party.
    pub fn lacks_foes(&self) -> bool {
        matches!(self.lot.does, Does::Foes { .. }) && self.foes.is_empty()
    }
}

impl<G: Game> Table<G> {
    pub(super) fn event(&self) -> Result<RoadEvent, &'static str> {
        self.trek().event.clone().ok_or(NOTHING)
    }

    pub(super) fn edit_event(&mut self, edit: impl FnOnce(&mut RoadEvent)) {
        self.trek_mut().event.as_mut().map(edit);
    }

    /// Says whether the tables had anything that fits.
    pub(super) fn befall(&mut self, omen: Omen, situation: Situation) -> bool {
        let rules = self.rules.clone();
        let lot = rules.tables.draw(omen, &situation, None, self.luck());
        lot.map(|lot| self.keep_secret(omen, lot.clone(), situation)).is_some()
    }

    fn keep_secret(&mut self, omen: Omen, lot: Lot, situation: Situation) {
        self.announce(News::Drawn(lot.name.clone()));
        let (seed, foes, phase) = (self.luck().seed(), Vec::new(), Phase::Secret);
        self.trek_mut().event =
            Some(RoadEvent { omen, lot, situation, seed, foes, phase, clock: None, pinned: None });
    }

    pub(super) fn redraw(&mut self, picked: Option<Lot>) -> Result<(), Refusal> {
        let (RoadEvent { omen, lot, situation, phase, .. }, rules) =
            (self.event()?, self.rules.clone());
        (phase == Phase::Secret).then_some(()).ok_or("The players have seen it already.")?;
        let drawn = picked
            .or_else(|| rules.tables.draw(omen, &situation, Some(&lot), self.luck()).cloned());
        self.keep_secret(omen, drawn.ok_or("No entry of the tables fits here.")?, situation);
        Ok(())
    }

    pub(super) fn name_foes(&mut self, seed: u64, foes: Vec<String>) -> Result<(), Refusal> {
        foes.iter().try_for_each(|foe| self.rules.find(foe).map(drop))?;
        if foes.len() > MOST_FOES {
            return Err(Refusal::Because(format!("An encounter has up to {MOST_FOES} foes.")));
        }
        if self.trek().event.as_ref().is_some_and(|it| it.seed == seed) {
            self.edit_event(|event| event.foes = foes);
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self) -> Result<(), Refusal> {
        self.be_attentive()?;
        let (event, party) = (self.event()?, self.trek().party);
        (event.phase == Phase::Secret).then_some(()).ok_or("The players have seen it already.")?;
        let Lot { name, text, does, .. } = event.lot;
        self.show_world(true);
        self.announce(News::Revealed { omen: event.omen, name: name.clone(), text: text.clone() });
        let ending = match does {
            Does::Foes { .. } => None,
            Does::Hazard(hazard) => {
                let clock = hazard.clock.map(|sections| {
                    let (id, kind) = (ClockId(self.issue_id()), ClockKind::Goal);
                    let clock = Clock { name, kind, sections, filled: 0, secret: false };
                    self.clocks().0.insert(id, clock.in_range());
                    id
                });
                self.edit_event(|event| event.clock = clock);
                None
            }
            Does::Place { kind, services } => {
                let lore = Lore::get().ok().filter(|_| kind.is_settlement());
                let name =
                    lore.map_or(name, |lore| lore.place(kind, &mut Generator::seeded(event.seed)));
                Some(self.pin(Landmark {
                    services,
                    notes: text,
                    ..Landmark::with(name, kind, party)
                }))
            }
            Does::Dungeon { layout } => {
                let kind =
                    if layout == Layout::Caves { LandmarkKind::Cave } else { LandmarkKind::Ruin };
                Some(self.pin(Landmark { notes: text, ..Landmark::with(name, kind, party) }))
            }
            Does::Treasure { worth } => {
                self.report(Incident::Found(name.clone()));
                self.agenda().extend(G::treasure(Find {
                    name,
                    text: String::new(),
                    worth,
                    finder: None,
                }));
                Some(String::new())
            }
            Does::Vista { hexes } => {
                self.uncover_land(party.around(hexes.into()));
                self.find_places(|at| at.distance(party) <= hexes.into());
                Some("The land around is on the map".into())
            }
            Does::Merchant => Some("The party can trade here".into()),
            Does::Haven => Some("The party can rest here".into()),
            Does::Nothing | Does::Table(_) => Some(String::new()),
        };
        self.edit_event(|event| event.phase = ending.map_or(Phase::Facing, Phase::Settled));
        Ok(())
    }

    /// In its own hex or, if that has a place, in the nearest that has none.
    fn pin(&mut self, place: Landmark) -> String {
        let free = self.land().ok().filter(|land| !land.is_full()).and_then(|land| {
            let is_free =
                |hex: &Hex| land.ground.get(*hex).is_some() && land.place_at(*hex).is_none();
            place.at.around(2).filter(is_free).min_by_key(|hex| hex.distance(place.at))
        });
        let Some(at) = free else { return String::new() };
        let name = place.name.clone();
        self.land_mut()
            .into_iter()
            .for_each(|land| land.places.push(Landmark { at, ..place.clone() }));
        self.edit_event(|event| event.pinned = Some(at));
        self.announce(News::Found(name.clone()));
        format!("{name} is on the map")
    }

    pub(super) fn carry_on(&mut self) -> Result<(), Refusal> {
        self.be_attentive()?;
        let event = self.event()?;
        let is_driven_back = match &event.phase {
            Phase::Fighting(battle) => self.leave_battle(battle),
            phase => *phase == Phase::Fled,
        };
        event.clock.into_iter().for_each(|id| self.clocks().close(id));
        let trek = self.trek_mut();
        (trek.event, trek.on_tv) = (None, true);
        let (party, journey) = (trek.party, trek.journey.clone());
        self.announce(if event.phase == Phase::Secret { News::Skipped } else { News::Edited });
        let Some(journey) = journey else { return Ok(()) };
        let today = journey.ahead.0.first().map_or(&[][..], Vec::as_slice);
        let (behind, rest) = split_day(today, party);
        if is_driven_back {
            self.stride(&behind.iter().rev().copied().chain([journey.camp]).collect::<Vec<_>>());
        } else {
            self.end_day(rest);
        }
        Ok(())
    }
}
