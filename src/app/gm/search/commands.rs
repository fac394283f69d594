//! What the search box can do: whatever can be done just now, and every page and menu.

use bevy_egui::egui;
use icondata_mdi as mdi;

use super::Find;
use crate::{
    app::{
        gm::{Desk, practice, top_bar::Drawer, world},
        input::Shortcut,
        opening::Request,
        sheets::{self, Book},
        theme::icons,
        workshop::errands,
    },
    table::{Ai, Change, Menu, Order, Prompt, Role, Side},
};

pub(super) fn all(desk: &Desk) -> Vec<Find> {
    [turn(desk), pages(desk), campaign(desk), keys(desk), handovers(desk)]
        .into_iter()
        .flatten()
        .collect()
}

fn turn(desk: &Desk) -> Vec<Find> {
    let view = desk.view;
    let is_at_hand = view.is_viewing_live() && !desk.playback.is_behind();
    let menu = view.menu().filter(|_| is_at_hand && view.controller.is_none());
    let buttons = menu.into_iter().flat_map(|menu| menu.buttons.iter().enumerate());
    let actions = buttons.filter_map(|(index, button)| {
        let (Role::Action(icon), None) = (button.role, &button.barred) else { return None };
        Some(Find::new(icons::of(icon), &button.label, "This turn").does(move |desk| {
            desk.turn_to_play();
            desk.answer(index);
        }))
    });
    let conflict = match view.conflict.round() {
        _ if desk.practice().is_some() => None,
        Some(_) => Some(("End the conflict", Order::EndConflict)),
        None if is_at_hand && view.cannot_begin.is_none() && view.prompt == Prompt::Nothing => {
            Some(("Start a conflict", Order::BeginConflict))
        }
        None => None,
    };
    // A turn that is skipped would only be asked for again.
    let is_turn = |menu: &Menu| menu.buttons.iter().any(|it| matches!(it.role, Role::Action(_)));
    let skip = menu.filter(|menu| !desk.is_solo() && !is_turn(menu)).map(|_| {
        Find::new(mdi::MdiSkipNext, "Skip this decision", "Fight")
            .about(
                "Drops the roll or the effect that is asking, and all that would have come of it.",
            )
            .does(|desk| desk.order(Order::Skip))
    });
    let conflict = conflict.map(|(name, order)| {
        Find::new(mdi::MdiSwordCross, name, "Fight").does(|desk| {
            desk.turn_to_play();
            desk.order(order);
        })
    });
    let alone = practice::deeds(desk).into_iter().map(|(glyph, name, deed)| {
        Find::new(glyph, name, "Practice").does(|desk| deed.carry_out(desk))
    });
    actions.chain(conflict).chain(skip).chain(alone).collect()
}

fn handovers(desk: &Desk) -> Vec<Find> {
    let sides = [(Side::Foes, "foes"), (Side::Party, "heroes")];
    let players = [Some(Ai::Plain), Some(Ai::Cunning), None];
    let all = sides.into_iter().flat_map(|side| players.map(move |ai| (side, ai)));
    let finds = all.filter(|_| desk.practice().is_none()).filter_map(|((side, whom), ai)| {
        let who = desk.view.creatures.iter().filter(|it| it.side == side && it.ai != ai);
        let changes: Vec<_> = who.map(|it| (it.id, Change::Ai(ai))).collect();
        let name = match ai {
            Some(ai) => format!("Hand the {whom} to the {} AI", ai.name().to_lowercase()),
            None => format!("Take the {whom} back from the AI"),
        };
        let find = (!changes.is_empty()).then(|| Find::new(mdi::MdiRobot, name, "Fight"))?;
        Some(find.does(|desk| desk.order(Order::Change(changes))))
    });
    finds.collect()
}

fn pages(desk: &Desk) -> Vec<Find> {
    let page = |name: &str, kind: &str| Find::new(mdi::MdiBookOpenPageVariant, name, kind);
    let mut all = vec![page("Play", "The battle map").does(|desk| desk.turn_to_play())];
    if desk.is_solo() || desk.session.is_trying() {
        return all;
    }
    all.extend(
        sheets::of(desk.session.campaign.game).pages.iter().map(|it| {
            page(it.name, it.book.name()).does(|desk| desk.turn_to_page(it.book, it.name))
        }),
    );
    let maps = page("Maps", Book::Prep.name()).about("Draw, generate or import a dungeon.");
    let draw = Find::new(mdi::MdiPencilRuler, "Draw a dungeon", Book::Prep.name());
    let leaving_the_board = [
        maps.does(|desk| {
            desk.workshop.close();
            desk.turn_to_maps();
        }),
        draw.does(|desk| desk.open_on_the_board(errands::begin(desk.workshop.archive.clone()))),
    ];
    all.extend(leaving_the_board.into_iter().filter(|_| !desk.workshop.is_unsaved()));
    all.extend(world::Page::ALL.into_iter().filter(|_| desk.keeps_world()).map(|it| {
        let name = if it == world::Page::Map { "World map" } else { it.name() };
        page(name, Book::World.name()).does(move |desk| desk.turn_to_world_page(it))
    }));
    all
}

fn campaign(desk: &Desk) -> Vec<Find> {
    let drawers = Drawer::ALL.into_iter().filter(|drawer| drawer.is_on(desk)).map(|drawer| Find {
        deed: Some(Box::new(move |_, ctx| egui::Popup::open_id(ctx, drawer.id()))),
        ..Find::new(mdi::MdiMenu, drawer.name(), "Menu").about(drawer.holds())
    });
    let export = Request::Export(desk.session.folder.clone());
    let requests = [
        (mdi::MdiMap, "Open a map file", Request::BrowseForMap, !desk.is_solo()),
        (mdi::MdiFolderZip, "Export as a zip", export, desk.practice().is_none()),
        (mdi::MdiHome, "Back to the home screen", Request::Close, true),
    ];
    let requests = requests.into_iter().filter(|it| it.3).map(|(glyph, name, request, _)| {
        Find::new(glyph, name, "Campaign").does(|desk| desk.requests.push(request))
    });
    let tips = Find::new(mdi::MdiLightbulbOn, "Show the tips again", "In the demos");
    drawers.chain(requests).chain([tips.does(|desk| desk.settings.tips_done.clear())]).collect()
}

fn keys(desk: &Desk) -> Vec<Find> {
    use Shortcut::*;
    let (is_gm, has_subject) = (desk.practice().is_none(), !desk.subjects().is_empty());
    let finds = desk.settings.bindings().into_iter().filter_map(|binding| {
        let needs_play = match binding.shortcut {
            Undo | Redo | Keys | Mute | Tv | TvFullscreen | Curtain | PlayersView | ShowSheet
            | ShowOptions => false,
            Bestiary if is_gm => false,
            Fit | ZoomIn | ZoomOut if desk.is_drawing() || desk.is_in_world() => false,
            Walls | Roll | Duplicate | Copy | Cut | Paste if desk.is_drawing() => false,
            Fit | ZoomIn | ZoomOut | Walls | Roll | Tool(_) if is_gm => true,
            Hide | Duplicate if is_gm && has_subject => true,
            Hint if desk.has_hints() => true,
            _ => return None,
        };
        Some(Find::new(mdi::MdiKeyboard, &binding.what, binding.key_name()).does(move |desk| {
            if needs_play {
                desk.turn_to_play();
            }
            desk.summoned = Some(binding.shortcut);
        }))
    });
    finds.collect()
}
