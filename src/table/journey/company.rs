//! The heroes who travel together, and their common purse.

use super::{Customs, Trek, Wayfarer, Wayside};
use crate::{
    table::{CreatureId, Game, Hidden, Roster, Side, Table, Token},
    travel::{Outfit, Price, Service, Transport},
};

#[derive(Clone)]
pub struct Company {
    pub heroes: Vec<(CreatureId, Wayfarer)>,
    pub customs: Customs,
}

/// What a journey costs, in coins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quote {
    /// How many mounts or vehicles must be bought, and what they come to.
    pub to_buy: u32,
    pub purchase: u32,
    /// It is paid each morning.
    pub daily_fare: u32,
    pub total: u32,
    /// Why it cannot be had, unless the GM gives it.
    pub obstacle: Option<String>,
}

impl Company {
    fn each(&self) -> impl Iterator<Item = &Wayfarer> {
        self.heroes.iter().map(|(_, hero)| hero)
    }

    pub fn ids(&self) -> Vec<CreatureId> {
        self.heroes.iter().map(|(id, _)| *id).collect()
    }

    pub fn size(&self) -> u32 {
        self.heroes.len().max(1) as u32
    }

    pub fn outfit(&self, transport: Transport) -> Outfit {
        Outfit { transport, guided: self.each().any(|hero| hero.guides) }
    }

    pub fn keenness(&self) -> u8 {
        self.each().map(|hero| hero.keenness).max().unwrap_or(0)
    }

    pub fn level(&self) -> u8 {
        self.each().map(|hero| hero.level).max().unwrap_or(1)
    }

    pub fn can_camp(&self) -> bool {
        self.each().any(|hero| hero.can_camp)
    }

    pub fn coins(&self) -> u32 {
        self.each().fold(0, |sum, hero| sum.saturating_add(hero.coins))
    }

    /// `None` if there is nothing to pay, or nothing to pay it in.
    pub fn price(&self, coins: u32) -> Option<String> {
        self.customs.price.filter(|_| coins > 0).map(|words| words(coins))
    }

    pub fn cannot_pay(&self, coins: u32) -> Option<String> {
        let (words, has) = (self.customs.price?, self.coins());
        (coins > has)
            .then(|| format!("That costs {}, and the party has {}.", words(coins), words(has)))
    }

    /// Even shares, with the richer making up what the poorer lack.
    fn shares(&self, mut coins: u32) -> Vec<(CreatureId, u32)> {
        let mut purses: Vec<_> = self.heroes.iter().map(|(id, hero)| (*id, hero.coins)).collect();
        purses.sort_by_key(|(_, purse)| *purse);
        for ((_, purse), left) in purses.iter_mut().zip((1..=self.size()).rev()) {
            *purse = (coins / left).min(*purse);
            coins -= *purse;
        }
        purses
    }

    pub fn quote(&self, trek: &Trek, transport: Transport, days: u32) -> Quote {
        let mut quote = Quote::default();
        match transport.price() {
            Price::Free => {}
            Price::Fare(fare) => quote.daily_fare = fare * self.size(),
            Price::Purchase { coins, seats } => {
                let owned = trek.stable.get(&transport).copied().unwrap_or(0);
                quote.to_buy = self.size().div_ceil(seats).saturating_sub(owned);
                quote.purchase = quote.to_buy * coins;
            }
        }
        quote.total = quote.purchase.saturating_add(quote.daily_fare.saturating_mul(days));
        let is_aboard = trek.journey.as_ref().is_some_and(|it| it.transport == transport);
        let is_offered = trek.here().is_some_and(|it| it.services.contains(&Service::Transport));
        quote.obstacle = if quote.total > 0 && !is_aboard && !is_offered {
            Some("Nobody here sells or hires out transport.".into())
        } else {
            self.cannot_pay(quote.total)
        };
        quote
    }
}

impl<G: Game> Table<G> {
    /// All of the party that is on some scene, with its animals and its dead.
    pub(super) fn travellers(&self) -> Vec<CreatureId> {
        let all = Roster::of(&self.world).filter(|(_, it)| {
            it.get() == Some(&Side::Party) && it.contains::<Token>() && !it.contains::<Hidden>()
        });
        all.map(|(id, _)| id).collect()
    }

    pub(super) fn company(&self) -> Company {
        let hero = |id| Some((id, G::wayfarer(self.entity(id)?)?));
        Company {
            heroes: self.travellers().into_iter().filter_map(hero).collect(),
            customs: G::CUSTOMS,
        }
    }

    /// They run in this order.
    pub(super) fn ask_of_game(&mut self, deeds: impl IntoIterator<Item = Wayside>) {
        let steps: Vec<_> = deeds.into_iter().map(G::wayside).collect();
        self.agenda().extend(steps.into_iter().rev());
    }

    pub(super) fn bills(&self, coins: u32) -> impl Iterator<Item = Wayside> + use<G> {
        let shares = self.company().shares(coins).into_iter().filter(|(_, coins)| *coins > 0);
        shares.map(|(who, coins)| Wayside::Pay { who, coins })
    }
}
