//! The world as the GM is shown it, and as the players are.

use std::sync::Arc;

use super::{Company, Phase, RoadEvent, Tactic, Trek, trek::split_day};
use crate::{
    named::{capitalised, counted, listed},
    table::{Attachment, CreatureId, Game, Table, View},
    travel::{Hex, Itinerary, Land, Landmark, Omen, Patch, Realm, Road},
};

#[derive(Clone)]
pub struct TravelView {
    pub trek: Arc<Trek>,
    pub company: Company,
    /// The heroes who can lead a check.
    pub able: Vec<CreatureId>,
    /// What can be tried against the event, each with its check in the game's words.
    pub tactics: Vec<(Tactic, String)>,
    /// Why nothing can be done on the road now, if it cannot.
    pub distraction: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panorama {
    /// With no secret left in it but the ground, which must only ever be drawn through `explored`.
    pub land: Arc<Land>,
    pub picture: Option<Attachment>,
    pub explored: Arc<Patch>,
    pub party: Hex,
    pub trail: Vec<Hex>,
    pub ahead: Itinerary,
    pub heading: String,
    /// The date and the weather.
    pub day: String,
    pub tale: Option<Tale>,
}

/// An event that has been revealed.
#[derive(Clone, Debug, PartialEq)]
pub struct Tale {
    pub omen: Omen,
    pub name: String,
    pub text: String,
    /// Who is there, or how it has ended.
    pub upshot: String,
}

impl RoadEvent {
    /// "Wolf × 3, Bandit".
    fn foes_in_words(&self) -> String {
        listed(self.foes.chunk_by(PartialEq::eq).map(|alike| match alike {
            [one] => one.clone(),
            _ => format!("{} × {}", alike[0], alike.len()),
        }))
    }

    pub fn upshot(&self) -> String {
        match &self.phase {
            Phase::Settled(words) => words.clone(),
            Phase::Fled => "The party gets away, and loses the day".into(),
            Phase::Cornered => format!("No way round: {}", self.foes_in_words()),
            _ => self.foes_in_words(),
        }
    }
}

impl Trek {
    /// "Brackwick", or "To Brackwick: 2 days".
    pub fn heading(&self) -> Option<String> {
        let land = self.land.as_ref()?;
        let Some((journey, end)) = self.journey.as_ref().and_then(|it| Some((it, it.ahead.end()?)))
        else {
            return Some(capitalised(land.name_of(self.party)));
        };
        let days = journey.ahead.0.len();
        Some(format!("To {}: {}", land.name_of(end), counted(days, "day")))
    }

    /// The days to come, from where the party stands.
    pub fn ahead(&self) -> Itinerary {
        let mut ahead = self.journey.as_ref().map(|it| it.ahead.clone()).unwrap_or_default();
        if let Some(today) = ahead.0.first_mut().filter(|_| self.event.is_some()) {
            *today = split_day(today, self.party).1.to_vec();
        }
        ahead
    }
}

impl<G: Game> Table<G> {
    pub(in crate::table) fn look_at_travel(&self) -> TravelView {
        let trek = self.trek().clone();
        let terms = |tactic| Some((tactic, Self::terms(trek.event.as_ref()?, tactic)?));
        TravelView {
            tactics: Tactic::ALL.into_iter().filter_map(terms).collect(),
            company: self.company(),
            able: self.able_heroes(),
            distraction: self.distraction(),
            trek,
        }
    }
}

impl View {
    /// `None` unless the TV shows the world.
    pub(in crate::table) fn panorama(&self) -> Option<Panorama> {
        let trek = &self.travel.trek;
        let land = trek.land.as_ref().filter(|_| trek.on_tv)?;
        let known = land.places.iter().filter(|it| !it.hidden && trek.explored.contains(it.at));
        let region = |realm: &Realm| {
            let hexes: Patch =
                realm.hexes.iter().filter(|hex| trek.explored.contains(*hex)).collect();
            (!hexes.is_empty()).then(|| Realm { hexes, ..Realm::with(realm.name.clone()) })
        };
        let told = trek.event.as_ref().filter(|event| event.phase != Phase::Secret);
        Some(Panorama {
            land: Arc::new(Land {
                rivers: land.rivers.clone(),
                roads: land.roads.iter().map(|road| Road::with(road.way.clone())).collect(),
                regions: land.regions.iter().filter_map(region).collect(),
                places: known.map(|it| Landmark::with(it.name.clone(), it.kind, it.at)).collect(),
                ..Land::with(land.name.clone(), land.hexes_a_day, land.ground.clone())
            }),
            picture: self.attachment(land.picture.as_ref()),
            explored: trek.explored.clone(),
            party: trek.party,
            trail: trek.trail.clone(),
            ahead: trek.ahead(),
            heading: trek.heading()?,
            day: format!("{}  ·  {}", trek.date(), trek.weather_words()),
            tale: told.map(|event| Tale {
                omen: event.omen,
                name: event.lot.name.clone(),
                text: event.lot.text.clone(),
                upshot: event.upshot(),
            }),
        })
    }
}
