//! A journey before it is begun: its routes, days, dice, cost and risk.

use std::sync::Arc;

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    app::{
        gm::Desk,
        input::Shortcut,
        sheets::form::{chips_ui, note_ui, number_ui, row_ui},
        theme::{self, widgets},
        world::marks::of_threat,
    },
    named::counted,
    table::TravelOrder,
    travel::{Aim, Hex, Itinerary, Land, Medium, Outfit, Price, Survey, Threat, Transport},
};

/// A longer journey's dice are counted rather than listed.
const MOST_DICE_LISTED: usize = 24;

#[derive(Default)]
pub(super) struct Plan {
    /// The waypoints, and then the destination.
    pub(super) stops: Vec<Hex>,
    /// Unless it is chosen, that of the journey under way.
    transport: Option<Transport>,
    aim: Aim,
    is_free: bool,
    is_on_tv: bool,
    found: Option<(Question, Routes)>,
}

#[derive(PartialEq)]
struct Question(Arc<Land>, Vec<Hex>, Outfit);

/// One for each aim.
type Routes = Result<[Itinerary; 2], String>;

fn transport(desk: &Desk) -> Transport {
    let current = desk.trek().journey.as_ref().map(|journey| journey.transport);
    desk.panels.world.plan.transport.or(current).unwrap_or_default()
}

/// `None` with no destination.
fn found(desk: &mut Desk) -> Option<Routes> {
    let (trek, outfit) = (desk.trek(), desk.view.travel.company.outfit(transport(desk)));
    let plan = &mut desk.panels.world.plan;
    plan.stops.first().filter(|_| trek.event.is_none())?;
    let question = Question(trek.land.clone()?, [&[trek.party], &plan.stops[..]].concat(), outfit);
    plan.found.take_if(|(old, _)| *old != question);
    let (_, routes) = plan.found.get_or_insert_with(|| {
        let survey = Survey::of(&question.0);
        let route = |aim| survey.route(&question.1, outfit, aim);
        let routes = route(Aim::Fastest).and_then(|fastest| Ok([fastest, route(Aim::Safest)?]));
        (question, routes)
    });
    Some(routes.clone())
}

/// The route that is chosen, and the other.
pub(super) fn routes(desk: &mut Desk) -> Option<[Itinerary; 2]> {
    let mut routes = found(desk)?.ok()?;
    let plan = &desk.panels.world.plan;
    routes.swap(0, plan.aim as usize);
    desk.stagehand.route = plan.is_on_tv.then(|| routes[0].clone());
    Some(routes)
}

fn days(count: usize) -> String {
    counted(count, "day")
}

/// Each day's die, and the exact chance of a danger.
pub(super) fn dice_ui(ui: &mut Ui, survey: &Survey, route: &Itinerary, guided: bool) {
    let threats: Vec<Threat> = route.0.iter().map(|day| survey.worst(day)).collect();
    let die = |threat: &Threat| threat.die(guided).to_string();
    let tallied = |threat: Threat| {
        let count = threats.iter().filter(|it| **it == threat).count();
        (count > 0).then(|| (format!("{count} × {}", die(&threat)), threat))
    };
    let dice: Vec<(String, Threat)> = match threats.len() {
        ..=MOST_DICE_LISTED => threats.iter().map(|it| (die(it), *it)).collect(),
        _ => Threat::ALL.into_iter().filter_map(tallied).collect(),
    };
    ui.horizontal_wrapped(|ui| {
        for (words, threat) in dice {
            let label = egui::Label::new(widgets::strong(words, 13.0).color(of_threat(threat)));
            ui.add(label.extend()).on_hover_text(format!("{threat} threat"));
        }
        let risk =
            format!("{:.1}% chance of at least one danger", 100.0 * survey.risk(route, guided));
        ui.add(egui::Label::new(RichText::new(risk).size(13.0)).extend());
        if guided {
            ui.add(
                egui::Label::new(widgets::muted("A seasoned traveller makes each die smaller."))
                    .extend(),
            );
        }
    });
}

/// `None`, and nothing shown, with no destination.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, land: &Land) -> Option<()> {
    let (routes, transport) = (found(desk)?, transport(desk));
    let (trek, company, survey) = (desk.trek(), &desk.view.travel.company, Survey::of(land));
    let (guided, end) = (company.outfit(transport).guided, *desk.panels.world.plan.stops.last()?);
    ui.horizontal_wrapped(|ui| {
        let name = land.place_at(end).map_or_else(|| land.name_of(end), |place| place.name.clone());
        ui.label(widgets::strong(format!("To {name}"), 15.0));
        widgets::popup(&widgets::menu_chip(ui, transport.name()), 470.0, |ui| {
            transport_ui(ui, desk, transport)
        });
        let Ok(routes) = &routes else { return };
        let about = |aim: Aim| {
            let route = &routes[aim as usize];
            format!(
                "{aim}: {}, {}",
                days(route.0.len()),
                widgets::percent(survey.risk(route, guided))
            )
        };
        if routes[0] == routes[1] {
            ui.label(widgets::muted(format!(
                "{}, by the way that is both fastest and safest",
                days(routes[0].0.len())
            )));
        } else {
            widgets::setting(ui, "", &mut desk.panels.world.plan.aim, Aim::ALL, about);
        }
    });
    let route = routes.map(|routes| routes[desk.panels.world.plan.aim as usize].clone());
    route.iter().for_each(|route| dice_ui(ui, &survey, route, guided));
    let quote = route.as_ref().map(|route| company.quote(trek, transport, route.0.len() as u32));
    let quote = quote.unwrap_or_default();
    let obstacle = route.err().or(quote.obstacle.filter(|_| !desk.panels.world.plan.is_free));
    ui.horizontal_wrapped(|ui| {
        let label = if trek.journey.is_some() { "Change course" } else { "Set out" };
        let go = ui.add_enabled(obstacle.is_none(), widgets::primary_if(obstacle.is_none(), label));
        let (goes, stays) =
            (desk.triggered(go, Shortcut::Confirm, label), ui.button("Cancel").clicked());
        let plan = &mut desk.panels.world.plan;
        if let Some(price) = company.price(quote.total) {
            let what = if quote.to_buy > 0 {
                format!(" to buy {}", quote.to_buy)
            } else {
                " in fares".into()
            };
            ui.add(
                egui::Label::new(widgets::strong(price + &what, 13.0).color(theme::ACCENT))
                    .extend(),
            );
        }
        if quote.total > 0 {
            widgets::check(ui, &mut plan.is_free, "It is given to them");
        }
        widgets::check(ui, &mut plan.is_on_tv, "Show the route on the TV");
        match &obstacle {
            Some(obstacle) => _ = ui.label(widgets::muted(obstacle).color(theme::FOE)),
            None => note_ui(ui, "Shift-click adds a further stop."),
        }
        if goes || stays {
            let Plan { stops, aim, is_free, is_on_tv, .. } = std::mem::take(plan);
            plan.is_on_tv = is_on_tv;
            if goes {
                desk.panels.world.selected = None;
                desk.travel(TravelOrder::SetOut { stops, transport, aim, is_free });
            }
        }
    });
    Some(())
}

fn transport_ui(ui: &mut Ui, desk: &mut Desk, current: Transport) {
    let (mut chosen, company) = (current, &desk.view.travel.company);
    for medium in Medium::ALL {
        let kinds = Transport::ALL.into_iter().filter(|it| it.medium() == medium);
        chips_ui(ui, medium.name(), &mut chosen, kinds, |it| it.to_string());
    }
    desk.panels.world.plan.transport = Some(chosen);
    ui.separator();
    let priced =
        |coins, what| company.price(coins).map(|it| format!(" {it} {what}.")).unwrap_or_default();
    let terms = match chosen.price() {
        Price::Free => String::new(),
        Price::Fare(coins) => priced(coins, "a head each day"),
        Price::Purchase { coins, seats } => {
            format!(" Each carries {seats}.{}", priced(coins, "each"))
        }
    };
    let hexes =
        desk.trek().land.as_ref().map_or(0, |land| land.hexes_a_day.saturating_mul(chosen.pace()));
    row_ui(ui, chosen.name(), &format!("{hexes} hexes a day.{terms}"), |ui| {
        let owned = desk.trek().stable.get(&chosen).map_or(0, |it| (*it).min(99) as u8);
        let mut count = owned;
        if matches!(chosen.price(), Price::Purchase { .. }) {
            number_ui(ui, chosen.name(), &mut count, 0..=99);
            ui.label(widgets::muted("The party owns"));
        }
        if count != owned {
            desk.travel(TravelOrder::Stable(chosen, count.into()));
        }
    });
}
