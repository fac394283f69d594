//! A fight on the road: a scene of its own, which is gone once the party moves on.

use std::sync::Arc;

use super::{Phase, trek::Battle};
use crate::{
    dice::Generator,
    map::Ambush,
    table::{Conflict, Game, Refusal, Scene, SceneId, Setup, Side, Table, creature::Trail},
    travel::{Biome, Medium, Setting, Survey, battleground},
};

impl<G: Game> Table<G> {
    pub(super) fn give_battle(&mut self) -> Result<(), Refusal> {
        self.be_attentive()?;
        let (event, land, hex) = (self.event()?, self.land()?, self.trek().party);
        if !matches!(event.phase, Phase::Facing | Phase::Cornered) || event.foes.is_empty() {
            return Err("There is nobody to fight yet.".into());
        }
        let travellers = self.travellers();
        travellers.iter().find(|id| self.is_standing(**id)).ok_or("No hero is standing.")?;
        let ambush = Ambush::with(Setting::STARTS[1], event.foes);
        self.muster(&ambush)?;

        let (survey, situation) = (Survey::of(&land), event.situation);
        let is_aloft = situation.medium == Medium::Air && situation.biome.is_water();
        let setting = Setting {
            biome: if is_aloft { Biome::Sea } else { situation.biome },
            road: survey.roads.contains(hex),
            river: survey.rivers.contains(hex),
        };
        let mut map =
            battleground(setting, event.lot.name.clone(), &mut Generator::seeded(event.seed));
        map.ambushes.push(ambush);
        let (map, scene, left) = (Arc::new(map), SceneId(self.issue_id()), self.live().id);
        let (key, setup) =
            (self.add_map(map.clone()), Setup { name: event.lot.name, ..Setup::default() });
        *self.scenes().edit(scene) = Scene::as_prepared(key, &map, setup);
        // In the open, the lie of the land is plain even where a tree hides who stands on it.
        self.scenes().viewed = scene;
        self.scenes().edit(scene).explored = self.viewed().raster().all();

        let stood = travellers.iter().filter_map(|id| Some((*id, self.token(*id)?))).collect();
        self.edit_event(|event| event.phase = Phase::Fighting(Battle { scene, left, stood }));
        self.put_on_tv(scene)?;
        self.bring(travellers, Some(Setting::STARTS[0]));
        self.spring(&self.live(), 0, true)
    }

    /// Says whether the party was beaten.
    pub(super) fn leave_battle(&mut self, Battle { scene, left, stood }: &Battle) -> bool {
        let conflict = std::mem::take(&mut *self.world.resource_mut::<Conflict>());
        for foe in self.on_scene(*scene, Some(Side::Foes)) {
            self.take_off(foe, true);
        }
        let mut party = self.on_scene(*scene, None);
        let scenes = self.scenes();
        scenes.all.remove(scene);
        let back = [*left, scenes.live].into_iter().find(|id| scenes.all.contains_key(id));
        let back = back.or(scenes.all.keys().next().copied()).unwrap_or_default();
        scenes.edit(back);
        (scenes.live, scenes.viewed) = (back, back);
        for (id, token) in stood.iter().filter(|(_, token)| token.scene == back) {
            if party.extract_if(.., |it| it == id).count() > 0 {
                self.set(*id, Some(*token));
                self.set::<Trail>(*id, None);
            }
        }
        self.bring(party, None);
        matches!(conflict, Conflict::Over { winner: Some(Side::Foes), .. })
    }
}
