//! Setting out, each day's roll, and the walk that follows it.

use std::sync::Arc;

use super::{DayRoll, Journey, News, Wayside, trek::split_day};
use crate::{
    dice::Face,
    table::{Game, Refusal, Table},
    travel::{Aim, Hex, Medium, Omen, Situation, Survey, Threat, Transport},
};

/// How many hexes the party sees around it, from the ground and from the air.
const SIGHT: [u32; 2] = [2, 4];

impl<G: Game> Table<G> {
    pub(super) fn begin_journey(
        &mut self,
        mut stops: Vec<Hex>,
        transport: Transport,
        aim: Aim,
        is_free: bool,
    ) -> Result<(), Refusal> {
        self.be_free()?;
        let (land, company, camp) = (self.land()?, self.company(), self.trek().party);
        stops.insert(0, camp);
        let route = Survey::of(&land).route(&stops, company.outfit(transport), aim);
        let ahead = route.map_err(Refusal::Because)?;
        let (days, to) = (ahead.0.len() as u32, land.name_of(ahead.end().unwrap_or(camp)));
        let quote = company.quote(self.trek(), transport, days);
        quote.obstacle.filter(|_| !is_free).map_or(Ok(()), |it| Err(Refusal::Because(it)))?;

        let trek = self.trek_mut();
        let days_gone = trek.journey.as_ref().map_or(0, |journey| journey.days_gone);
        trek.journey = Some(Journey { ahead, camp, days_gone, transport, is_free });
        trek.on_tv = true;
        if quote.to_buy > 0 {
            *trek.stable.entry(transport).or_default() += quote.to_buy;
        }
        let price = company.price(quote.total).filter(|_| !is_free);
        self.announce(News::SetOut { to, by: transport, days, price });
        self.ask_of_game(self.bills(if is_free { 0 } else { quote.purchase }));
        Ok(())
    }

    pub(super) fn halt(&mut self) -> Result<(), Refusal> {
        self.be_free()?;
        let place = self.land()?.name_of(self.trek().party);
        self.trek_mut().journey.take().ok_or("The party is not on a journey.")?;
        self.announce(News::Halted(place));
        Ok(())
    }

    pub(super) fn travel_day(
        &mut self,
        typed: Option<Face>,
        threat: Option<Threat>,
    ) -> Result<(), Refusal> {
        self.be_free()?;
        let (land, company, trek) = (self.land()?, self.company(), self.trek().clone());
        let journey = trek.journey.as_ref().ok_or("Choose where to go first.")?;
        let (hexes, transport) =
            (journey.ahead.0.first().ok_or("The journey is over.")?, journey.transport);
        let survey = Survey::of(&land);
        let threat = threat.unwrap_or_else(|| survey.worst(hexes));
        let die = threat.die(company.outfit(transport).guided);
        if typed.is_some_and(|face| face.size() != die) {
            return Err(Refusal::Because(format!("Today's die is a {die}.")));
        }
        let fare = if journey.is_free { 0 } else { company.quote(&trek, transport, 1).daily_fare };
        company.cannot_pay(fare).map_or(Ok(()), |it| Err(Refusal::Because(it)))?;

        let fares = self.bills(fare);
        self.ask_of_game(fares.chain([Wayside::Forage(company.ids())]));
        if trek.is_evening {
            self.dawn();
        }
        let face = typed.unwrap_or_else(|| self.luck().roll(die));
        let roll = DayRoll { face, omen: Omen::of(face, company.keenness()) };
        let crux = survey.crux(hexes, transport.medium()).unwrap_or(trek.party);
        let (biome, number) = (land.ground.get(crux).unwrap_or_default(), journey.days_gone + 1);
        let now = self.trek_mut();
        (now.last_roll, now.is_evening, now.on_tv) = (Some(roll), true, true);
        now.journey.iter_mut().for_each(|it| (it.days_gone, it.camp) = (number, trek.party));
        self.announce(News::Day {
            number,
            through: format!("the {biome}").to_lowercase(),
            threat,
            roll,
        });

        let (region, medium) =
            (land.region_at(crux).map(|it| it.name.clone()), transport.medium_in(biome));
        if self
            .befall(roll.omen, Situation { biome, threat, region, medium, level: company.level() })
        {
            self.stride(split_day(hexes, crux).0);
        } else {
            self.end_day(hexes);
        }
        Ok(())
    }

    /// Walks what is left of the day.
    pub(super) fn end_day(&mut self, rest: &[Hex]) -> Option<()> {
        self.stride(rest);
        let trek = self.trek_mut();
        let days = &mut trek.journey.as_mut()?.ahead.0;
        days.drain(..days.len().min(1));
        trek.journey.take_if(|journey| journey.ahead.0.is_empty())?;
        let place = trek.land.as_ref()?.name_of(trek.party);
        self.announce(News::Arrived(place));
        Some(())
    }

    /// Moves the marker through these hexes, lifting the fog and finding what is hidden in them.
    pub(super) fn stride(&mut self, hexes: &[Hex]) {
        let trek = self.trek_mut();
        let flies = trek.journey.as_ref().is_some_and(|it| it.transport.medium() == Medium::Air);
        trek.trail = [&[trek.party], hexes].concat();
        trek.trail.dedup();
        trek.party = hexes.last().copied().unwrap_or(trek.party);
        self.uncover_land(hexes.iter().flat_map(|hex| hex.around(SIGHT[usize::from(flies)])));
        self.find_places(|at| hexes.contains(&at));
    }

    pub(super) fn uncover_land(&mut self, hexes: impl Iterator<Item = Hex>) {
        let fresh: Vec<Hex> = hexes.filter(|hex| !self.trek().explored.contains(*hex)).collect();
        if !fresh.is_empty() {
            Arc::make_mut(&mut self.trek_mut().explored).extend(fresh);
        }
    }

    pub(super) fn find_places(&mut self, is_searched: impl Fn(Hex) -> bool) -> Option<()> {
        let land = self.land().ok()?;
        for place in land.places.iter().filter(|it| it.hidden && is_searched(it.at)) {
            self.land_mut()?.place_mut(place.at)?.hidden = false;
            self.announce(News::Found(place.name.clone()));
        }
        Some(())
    }
}
