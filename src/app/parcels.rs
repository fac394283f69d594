//! Campaigns going out to a zip file and coming in from one, off the main thread.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    AppSystems, Screen,
    assets::Shelf,
    jobs::{Inbox, Jobs},
    notices::Notices,
    opening::Request,
    settings::Preferences,
    wake::Awake,
};
use crate::{
    campaign::{Heading, is_parcel, pack, unpack},
    content::Problems,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Parcels>().add_systems(
        Update,
        (send, receive).after(AppSystems::Open).run_if(not(in_state(Screen::Loading))),
    );
}

#[derive(Resource, Default)]
struct Parcels(Vec<Inbox<Result<Done, Problems>>>);

enum Done {
    Packed(PathBuf),
    Unpacked(PathBuf),
}

fn send(
    mut requests: MessageReader<Request>,
    mut parcels: ResMut<Parcels>,
    (preferences, shelf, jobs): (Res<Preferences>, Res<Shelf>, Jobs),
    mut notices: ResMut<Notices>,
) {
    for request in requests.read() {
        let home = preferences.home.clone();
        match request.clone() {
            Request::Export(folder) => {
                notices.tell("Packing the campaign…".into());
                let work = move || -> Result<Done, Problems> {
                    let out = home.fresh_parcel(&Heading::read(&folder)?.name);
                    pack(&folder, Some(&home), &out).map(|()| Done::Packed(out))
                };
                parcels.0.push(jobs.spawn(move |outbox| _ = outbox.send(work())));
            }
            Request::Open(file) if is_parcel(&file) => {
                notices.tell("Unpacking the campaign…".into());
                let folder =
                    home.fresh_folder(&file.file_stem().unwrap_or_default().to_string_lossy());
                let shelf = shelf.clone();
                parcels.0.push(jobs.spawn(move |outbox| {
                    let done = unpack(&file, &folder, Some(&home), &|game| shelf.rules(game));
                    outbox.send(done.map(|()| Done::Unpacked(folder)));
                }));
            }
            _ => {}
        }
    }
}

fn receive(
    mut parcels: ResMut<Parcels>,
    mut requests: MessageWriter<Request>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
) {
    parcels.0.retain(|inbox| {
        let Some(done) = inbox.take() else { return true };
        awake.stir();
        match done {
            Ok(Done::Packed(file)) => {
                notices.tell(format!("The campaign is in {}", file.display()))
            }
            Ok(Done::Unpacked(folder)) => {
                notices.tell(format!("The campaign is now in {}", folder.display()));
                requests.write(Request::Open(folder));
            }
            Err(problems) => {
                notices.clear();
                notices.warn(problems);
            }
        }
        false
    });
}
