//! What the players may know. The TV is drawn from this alone, so a secret has no field here.

use bevy::math::Vec2;

use super::{
    Clock, Condition, CreatureId, CreatureView, Gauge, Ground, Icon, Mark, Prompt, Side, View,
};

#[derive(Clone, Debug)]
pub struct PlayersView {
    pub stage: Option<String>,
    /// Whoever is acting has been asked for real dice.
    pub rolling: bool,
    pub ground: Ground,
    pub figures: Vec<Figure>,
    pub clocks: Vec<Clock>,
}

/// A creature as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: CreatureId,
    pub name: String,
    pub side: Side,
    pub icon: Icon,
    pub pos_in_cells: Vec2,
    pub gauges: Vec<Gauge>,
    pub marks: Vec<Mark>,
    pub condition: Condition,
    pub acting: bool,
    /// Turns still to take this round; `None` outside the rounds of a conflict.
    pub turns_left: Option<u8>,
}

impl View {
    /// The creature with all that the GM knows; `None` if it is not on the scene.
    pub fn figure(&self, creature: &CreatureView) -> Option<Figure> {
        let in_rounds = self.conflict.round().is_some_and(|round| round > 0);
        Some(Figure {
            id: creature.id,
            name: creature.name.clone(),
            side: creature.side,
            icon: creature.card.icon,
            pos_in_cells: creature.pos_in_cells?,
            gauges: creature.card.gauges.clone(),
            marks: creature.card.marks.clone(),
            condition: creature.card.condition,
            acting: self.acting().is_some_and(|acting| acting.id == creature.id),
            turns_left: (in_rounds && !creature.hidden).then_some(creature.card.turns_left),
        })
    }

    pub fn for_players(&self) -> PlayersView {
        let seen = self.creatures.iter().filter(|creature| !creature.hidden);
        let mut figures: Vec<Figure> = seen.filter_map(|creature| self.figure(creature)).collect();
        for figure in figures.iter_mut().filter(|figure| figure.side == Side::Foes) {
            figure.gauges.retain(|gauge| gauge.public);
            // More than one turn would give its rank away.
            figure.turns_left = figure.turns_left.map(|turns| turns.min(1));
        }
        let clocks = self.clocks.iter().map(|(_, clock)| clock).filter(|clock| !clock.secret);
        PlayersView {
            stage: self.stage(),
            rolling: matches!(self.prompt, Prompt::Roll(_)),
            ground: self.scene.ground(),
            figures,
            clocks: clocks.cloned().collect(),
        }
    }
}
