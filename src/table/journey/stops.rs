//! What the party does at a place: sleeping, going in, and putting it on the map.

use std::sync::Arc;

use super::{Company, News, Phase, Trek, Wayside};
use crate::{
    map::Dungeon,
    named::named_enum,
    table::{CreatureId, Game, Name, Refusal, SceneId, Table},
    travel::{Does, Hex, Landmark, Link, Service},
};

const GONE: &str = "That place is no longer on the map.";

named_enum! {
    Lodging { Camp = "in camp", Inn = "at the inn", Shelter = "in shelter" }
}

impl From<SceneId> for Link {
    fn from(scene: SceneId) -> Self {
        Self(scene.0)
    }
}

impl From<Link> for SceneId {
    fn from(link: Link) -> Self {
        Self(link.0)
    }
}

impl Trek {
    fn has_found(&self, does: &Does) -> bool {
        self.event.as_ref().is_some_and(|it| it.lot.does == *does && it.phase != Phase::Secret)
    }

    pub fn has_shop(&self) -> bool {
        self.has_found(&Does::Merchant)
            || self.here().is_some_and(|it| it.services.contains(&Service::Shop))
    }

    /// What a night costs in coins, or why it cannot be had.
    pub fn bill(&self, lodging: Lodging, company: &Company) -> Result<u32, String> {
        let inn = self.here().filter(|place| place.services.contains(&Service::Inn));
        match lodging {
            _ if company.heroes.is_empty() => Err("Add a hero from the bestiary.".into()),
            _ if self.event.as_ref().is_some_and(|it| !matches!(it.phase, Phase::Settled(_))) => {
                Err("Settle what has stopped the party first.".into())
            }
            Lodging::Camp if !company.can_camp() => Err("No hero can afford to make camp.".into()),
            Lodging::Camp | Lodging::Shelter => Ok(0),
            Lodging::Inn => {
                let coins = inn.ok_or("There is no inn here.")?.kind.bed() * company.size();
                company.cannot_pay(coins).map_or(Ok(coins), Err)
            }
        }
    }
}

impl<G: Game> Table<G> {
    pub(super) fn sleep(&mut self, lodging: Lodging) -> Result<(), Refusal> {
        self.be_attentive()?;
        let (company, trek) = (self.company(), self.trek().clone());
        let coins = trek.bill(lodging, &company).map_err(Refusal::Because)?;
        let place = format!("{lodging} in {}", self.land()?.name_of(trek.party));
        self.announce(News::Slept { place, price: company.price(coins) });
        let night = Wayside::Sleep { who: self.travellers(), camping: lodging == Lodging::Camp };
        self.ask_of_game(self.bills(coins).chain([night]));
        // So that the night is told before the morning.
        self.settle(true);
        self.dawn();
        Ok(())
    }

    pub(super) fn invent(&mut self, who: CreatureId, place: Landmark) -> Result<(), Refusal> {
        self.be_attentive().or_else(|refusal| self.in_conflict().then_some(()).ok_or(refusal))?;
        let hero = self.company().heroes.into_iter().find(|(id, _)| *id == who);
        let by = self.entity(who).and_then(|it| it.get::<Name>()).map(|name| name.0.clone());
        let ((_, hero), by) = hero.zip(by).ok_or("Only a hero of the party can add a place.")?;
        if let Some(point) = G::CUSTOMS.point.filter(|_| hero.points == 0) {
            return Err(Refusal::Because(format!("{by} has no {point} to spend.")));
        }
        let (mut land, name, at) =
            (Arc::unwrap_or_clone(self.land()?), place.name.clone(), place.at);
        land.places.push(Landmark { hidden: false, ..place });
        land.fault().map_or(Ok(()), |fault| Err(Refusal::Because(format!("{fault}."))))?;
        self.trek_mut().land = Some(land.into());
        self.uncover_land(at.around(1));
        self.announce(News::Invented { by, place: name });
        self.ask_of_game([Wayside::SpendPoint(who)]);
        Ok(())
    }

    pub(super) fn link(
        &mut self,
        hex: Hex,
        dungeon: Arc<Dungeon>,
        source: Option<String>,
    ) -> Result<(), Refusal> {
        self.land()?.place_at(hex).ok_or(GONE)?;
        let viewed = self.scenes().viewed;
        self.open_dungeon(dungeon, source, None)?;
        let opened = std::mem::replace(&mut self.scenes().viewed, viewed);
        let first = self.levels(opened).and_then(|it| it.opened.levels.first().copied());
        if !self.scenes().all.contains_key(&viewed) {
            self.scenes().viewed = opened;
        }
        self.land_mut().and_then(|land| land.place_mut(hex)).ok_or(GONE)?.map =
            first.map(Link::from);
        Ok(())
    }

    pub(super) fn enter(&mut self, hex: Hex) -> Result<(), Refusal> {
        self.be_attentive()?;
        self.trek().battle().map_or(Ok(()), |_| Err("Go back to the road first."))?;
        let land = self.land()?;
        let place = land.place_at(hex).ok_or(GONE)?;
        let scene = place.map.map(SceneId::from).filter(|id| self.scenes().all.contains_key(id));
        let scene = scene.ok_or("That place has no battle map. Choose one for it.")?;
        self.put_on_tv(scene)?;
        self.scenes().viewed = scene;
        let mut party = self.travellers();
        party.retain(|id| self.token(*id).is_some_and(|token| token.scene != scene));
        self.bring(party, None);
        self.find_places(|at| at == hex);
        self.announce(News::Entered(place.name.clone()));
        Ok(())
    }
}
