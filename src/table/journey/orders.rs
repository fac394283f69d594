//! Orders about the world, the road and the journal.

use std::sync::Arc;

use super::{Jotting, Lodging, News, Scheme, Tactic, Tempo, Trek};
use crate::{
    dice::Face,
    map::Dungeon,
    table::{ClockId, CreatureId, Game, Refusal, Table},
    travel::{Aim, Hex, Land, Landmark, Lot, Patch, Threat, Topic, Transport, Weather},
};

#[derive(Clone)]
pub enum TravelOrder {
    /// A new world, in place of any other. The date, the journal and the notebook stay.
    Create(Arc<Land>),
    Edit(Arc<Land>),
    Fog {
        hexes: Patch,
        reveal: bool,
    },
    /// Puts the party somewhere with no journey.
    Put(Hex),
    /// Whether the TV shows the world.
    Show(bool),
    /// Replaces any journey under way. `is_free` waives what it costs, and where it can be had.
    SetOut {
        stops: Vec<Hex>,
        transport: Transport,
        aim: Aim,
        is_free: bool,
    },
    Halt,
    /// Travels a day. The GM may type its roll, and overrule its threat.
    Day {
        roll: Option<Face>,
        threat: Option<Threat>,
    },
    /// These three change an event that the players have not seen.
    Reroll,
    Pick(Box<Lot>),
    /// With the event's seed, so that foes drawn for an earlier one are dropped.
    Foes(u64, Vec<String>),
    Reveal,
    /// With whoever leads the check.
    Attempt(Tactic, Option<CreatureId>),
    Fight,
    /// Leaves the event behind, however far it has got, and ends the day.
    CarryOn,
    Sleep(Lodging),
    /// A day goes by with no travel and no rest.
    Wait,
    Date(u32),
    Weather(Weather),
    /// How many of these the party owns.
    Stable(Transport, u32),
    Scheme(ClockId, Option<Tempo>),
    /// A player adds a place, for the game's price.
    Invent(CreatureId, Landmark),
    /// Puts a dungeon on the table as the battle map of the place in this hex.
    Link {
        place: Hex,
        dungeon: Arc<Dungeon>,
        source: Option<String>,
    },
    /// Takes the party to the battle map of the place in this hex.
    Enter(Hex),
    Write(String),
    /// With no text, removes the journal's page.
    Rewrite(usize, String),
    Notebook(Vec<Jotting>),
}

fn checked(land: &Land) -> Result<(), Refusal> {
    land.fault().map_or(Ok(()), |fault| Err(Refusal::Because(format!("That cannot be: {fault}."))))
}

impl<G: Game> Table<G> {
    pub(in crate::table) fn handle_travel(&mut self, order: TravelOrder) -> Result<(), Refusal> {
        match order {
            TravelOrder::SetOut { stops, transport, aim, is_free } => {
                self.begin_journey(stops, transport, aim, is_free)
            }
            TravelOrder::Halt => self.halt(),
            TravelOrder::Day { roll, threat } => self.travel_day(roll, threat),
            TravelOrder::Reroll => self.redraw(None),
            TravelOrder::Pick(lot) => self.redraw(Some(*lot)),
            TravelOrder::Foes(seed, foes) => self.name_foes(seed, foes),
            TravelOrder::Reveal => self.reveal(),
            TravelOrder::Attempt(tactic, leader) => self.try_tactic(tactic, leader),
            TravelOrder::Fight => self.give_battle(),
            TravelOrder::CarryOn => self.carry_on(),
            TravelOrder::Sleep(lodging) => self.sleep(lodging),
            TravelOrder::Wait => self.be_free().map(|()| self.dawn()),
            TravelOrder::Invent(who, place) => self.invent(who, place),
            TravelOrder::Enter(place) => self.enter(place),
            TravelOrder::Show(true) if self.in_conflict() => Err("End the conflict first.".into()),
            TravelOrder::Show(on) => self.land().map(|_| self.show_world(on)).map_err(Into::into),
            edit => self.edit_world(edit).map(|()| self.announce(News::Edited)),
        }
    }

    fn edit_world(&mut self, order: TravelOrder) -> Result<(), Refusal> {
        match order {
            TravelOrder::Create(land) => {
                checked(&land)?;
                self.trek().event.as_ref().map_or(Ok(()), |_| self.be_free())?;
                let (start, trek) = (land.start(), self.trek_mut());
                *trek = Trek { land: Some(land), explored: Arc::default(), ..std::mem::take(trek) };
                self.put_party(start);
            }
            TravelOrder::Edit(land) => {
                checked(&land)?;
                let is_same = self.land()?.ground.size() == land.ground.size();
                is_same.then_some(()).ok_or("That is another world.")?;
                self.trek_mut().land = Some(land);
            }
            TravelOrder::Fog { hexes, reveal } => {
                let explored = Arc::make_mut(&mut self.trek_mut().explored);
                hexes.iter().for_each(|hex| explored.set(hex, reveal));
            }
            TravelOrder::Put(hex) => {
                self.land()?.ground.get(hex).ok_or("That is beyond the edge of the world.")?;
                self.trek().event.as_ref().map_or(Ok(()), |_| self.be_free())?;
                self.put_party(hex);
            }
            TravelOrder::Date(day) => self.trek_mut().day = day,
            TravelOrder::Weather(weather) => {
                self.trek_mut().weather = weather;
                self.announce(News::Weather {
                    words: self.trek().weather_words().into(),
                    roll: None,
                });
            }
            TravelOrder::Stable(transport, count) => {
                let stable = &mut self.trek_mut().stable;
                stable.insert(transport, count);
                stable.retain(|_, count| *count > 0);
            }
            TravelOrder::Scheme(clock, None) => _ = self.trek_mut().schemes.remove(&clock),
            TravelOrder::Scheme(clock, Some(tempo)) => {
                self.trek_mut().schemes.insert(clock, Scheme { tempo, waited: 0 });
            }
            TravelOrder::Link { place, dungeon, source } => self.link(place, dungeon, source)?,
            TravelOrder::Write(text) if text.trim().is_empty() => {
                return Err("Write something first.".into());
            }
            TravelOrder::Write(text) => self.jot(Topic::Own, text.trim().to_owned()),
            TravelOrder::Rewrite(page, text) => {
                self.trek_mut().journal.rewrite(page, &text).ok_or("That entry is gone.")?
            }
            TravelOrder::Notebook(all) => self.trek_mut().notebook = all.into(),
            _ => {}
        }
        Ok(())
    }

    fn put_party(&mut self, hex: Hex) {
        let trek = self.trek_mut();
        (trek.party, trek.journey) = (hex, None);
        self.stride(&[hex]);
    }

    /// Why the party cannot do anything on the road, if it cannot.
    pub(super) fn distraction(&self) -> Option<&'static str> {
        match () {
            () if self.in_conflict() => Some("End the conflict first."),
            () if self.pending.is_some() => Some("Answer what is being asked first."),
            () => None,
        }
    }

    pub(super) fn be_attentive(&self) -> Result<(), Refusal> {
        self.distraction().map_or(Ok(()), |reason| Err(reason.into()))
    }

    pub(super) fn be_free(&self) -> Result<(), Refusal> {
        self.be_attentive()?;
        self.trek()
            .event
            .as_ref()
            .map_or(Ok(()), |_| Err("Settle what has stopped the party first.".into()))
    }
}
