//! The built-in content, loaded through the asset server behind the loading screen.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use bevy::{
    asset::{
        AssetLoader, LoadContext,
        io::{
            AssetSourceBuilder, AssetSourceId, Reader,
            memory::{Dir, MemoryAssetReader},
        },
    },
    prelude::*,
};
use bevy_asset_loader::prelude::*;

use super::{Screen, wake::Awake};
use crate::{
    content::{Problem, Problems, Source, built_in},
    games::{GAMES, GameInfo},
    table::Ruleset,
};

const FOLDER: &str = "content";

/// Serves `assets` from memory, since an installed binary has no such folder. Must come before
/// Bevy's asset plugin.
pub(super) fn register_source(app: &mut App) {
    let root = Dir::default();
    for (path, bytes) in built_in() {
        root.insert_asset(&Path::new(FOLDER).join(path), bytes.to_vec());
    }
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<ContentFile>()
        .init_asset_loader::<ContentLoader>()
        .add_loading_state(
            LoadingState::new(Screen::Loading)
                .continue_to_state(Screen::Home)
                .load_collection::<ContentFiles>()
                .finally_init_resource::<Shelf>(),
        )
        .add_systems(
            Update,
            (|mut awake: ResMut<Awake>| awake.stir()).run_if(in_state(Screen::Loading)),
        );
}

/// A RON file's text. It is parsed with the rest of its game's files, whose names it may use.
#[derive(Asset, TypePath)]
struct ContentFile(Result<Source, Problem>);

#[derive(Default, TypePath)]
struct ContentLoader;

impl AssetLoader for ContentLoader {
    type Asset = ContentFile;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<ContentFile> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let path = context.path().path();
        Ok(ContentFile(Source::decode(path.strip_prefix(FOLDER).unwrap_or(path), bytes)))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

#[derive(AssetCollection, Resource)]
struct ContentFiles {
    #[asset(path = "content", collection(typed))]
    files: Vec<Handle<ContentFile>>,
}

/// Every game's rules, ready to play.
#[derive(Resource, Clone)]
pub struct Shelf {
    sources: Result<Arc<[Source]>, Problem>,
    built_in: BTreeMap<&'static str, Result<Ruleset, Problems>>,
}

impl FromWorld for Shelf {
    fn from_world(world: &mut World) -> Self {
        let assets = world.resource::<Assets<ContentFile>>();
        let files =
            world.resource::<ContentFiles>().files.iter().filter_map(|handle| assets.get(handle));
        let sources: Result<Arc<[Source]>, Problem> = files.map(|file| file.0.clone()).collect();
        let rules = |game: &GameInfo| game.rules_from(&sources.clone()?, &[]);
        Self { built_in: GAMES.iter().map(|game| (game.id, rules(game))).collect(), sources }
    }
}

impl Shelf {
    pub fn rules(&self, game: &GameInfo) -> Result<Ruleset, Problems> {
        self.built_in[game.id].clone()
    }

    /// With the GM's own files laid over the built-in ones.
    pub fn rules_with(&self, game: &GameInfo, own: &[Source]) -> Result<Ruleset, Problems> {
        game.rules_from(&self.sources.clone()?, own)
    }
}
