//! bevy_egui reports the modifier keys every frame, changed or not, and egui answers any event by
//! asking for another frame. The program would never go idle.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<EguiInput, LastModifiers>().add_systems(
        PreUpdate,
        drop_repeats.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Component, Default)]
struct LastModifiers(egui::Modifiers);

fn drop_repeats(contexts: Query<(&mut EguiInput, &mut LastModifiers)>) {
    for (mut input, mut last) in contexts {
        input.events.retain(|event| match event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut last.0, *now) != *now,
            _ => true,
        });
    }
}
