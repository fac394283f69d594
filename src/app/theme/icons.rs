//! Icons, drawn from their outlines at the size they are shown.

use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, TextureHandle, Vec2};
use icondata_mdi as mdi;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::table::Icon;

pub type Glyph = icondata_core::Icon;

/// The side of the square that the outlines are drawn in.
const OUTLINE_SIDE: f32 = 24.0;

pub fn of(icon: Icon) -> Glyph {
    match icon {
        Icon::Anchor => mdi::MdiAnchor,
        Icon::Anvil => mdi::MdiAnvil,
        Icon::Axe => mdi::MdiAxeBattle,
        Icon::Backpack => mdi::MdiBagPersonal,
        Icon::Bandit => mdi::MdiIncognito,
        Icon::Bat => mdi::MdiBat,
        Icon::Bee => mdi::MdiBee,
        Icon::Bell => mdi::MdiBell,
        Icon::Bird => mdi::MdiBird,
        Icon::Bolt => mdi::MdiLightningBolt,
        Icon::Bone => mdi::MdiBone,
        Icon::Book => mdi::MdiBookOpenVariant,
        Icon::Bow => mdi::MdiBowArrow,
        Icon::Bug => mdi::MdiBug,
        Icon::Butterfly => mdi::MdiButterfly,
        Icon::Cactus => mdi::MdiCactus,
        Icon::Candle => mdi::MdiCandle,
        Icon::Cat => mdi::MdiCat,
        Icon::Chest => mdi::MdiTreasureChest,
        Icon::Clock => mdi::MdiFlagVariant,
        Icon::Cloud => mdi::MdiCloud,
        Icon::Coffin => mdi::MdiCoffin,
        Icon::Cog => mdi::MdiCog,
        Icon::Compass => mdi::MdiCompass,
        Icon::Cow => mdi::MdiCow,
        Icon::Crown => mdi::MdiCrown,
        Icon::Devil => mdi::MdiEmoticonDevil,
        Icon::Dizzy => mdi::MdiHeadQuestion,
        Icon::Dog => mdi::MdiDog,
        Icon::Dots => mdi::MdiDotsHorizontal,
        Icon::Drop => mdi::MdiWater,
        Icon::Elephant => mdi::MdiElephant,
        Icon::Eye => mdi::MdiEye,
        Icon::Feather => mdi::MdiFeather,
        Icon::Fire => mdi::MdiFire,
        Icon::Fish => mdi::MdiFish,
        Icon::Flask => mdi::MdiFlask,
        Icon::Flower => mdi::MdiFlower,
        Icon::Fright => mdi::MdiVibrate,
        Icon::Gem => mdi::MdiDiamondStone,
        Icon::Ghost => mdi::MdiGhost,
        Icon::Hammer => mdi::MdiHammer,
        Icon::Hand => mdi::MdiHandBackRight,
        Icon::Heart => mdi::MdiHeart,
        Icon::Horse => mdi::MdiHorse,
        Icon::Hourglass => mdi::MdiTimerSand,
        Icon::Jellyfish => mdi::MdiJellyfish,
        Icon::Key => mdi::MdiKey,
        Icon::Knife => mdi::MdiKnife,
        Icon::Knight => mdi::MdiChessKnight,
        Icon::Leaf => mdi::MdiLeaf,
        Icon::Lens => mdi::MdiMagnify,
        Icon::Masks => mdi::MdiDramaMasks,
        Icon::Mirror => mdi::MdiMirror,
        Icon::Moon => mdi::MdiWeatherNight,
        Icon::Mountain => mdi::MdiImageFilterHdr,
        Icon::Mushroom => mdi::MdiMushroom,
        Icon::Music => mdi::MdiMusic,
        Icon::Ninja => mdi::MdiNinja,
        Icon::Owl => mdi::MdiOwl,
        Icon::Paw => mdi::MdiPaw,
        Icon::Pig => mdi::MdiPig,
        Icon::Pirate => mdi::MdiPirate,
        Icon::Pumpkin => mdi::MdiPumpkin,
        Icon::Queen => mdi::MdiChessQueen,
        Icon::Rabbit => mdi::MdiRabbit,
        Icon::Rage => mdi::MdiEmoticonAngry,
        Icon::Rat => mdi::MdiRodent,
        Icon::Robot => mdi::MdiRobot,
        Icon::Run => mdi::MdiRunFast,
        Icon::Scales => mdi::MdiScale,
        Icon::Scroll => mdi::MdiScriptText,
        Icon::Shark => mdi::MdiShark,
        Icon::Sheep => mdi::MdiSheep,
        Icon::Shield => mdi::MdiShield,
        Icon::Skull => mdi::MdiSkull,
        Icon::Snail => mdi::MdiSnail,
        Icon::Snake => mdi::MdiSnake,
        Icon::Snow => mdi::MdiSnowflake,
        Icon::Sparkles => mdi::MdiCreation,
        Icon::Spider => mdi::MdiSpider,
        Icon::Sprout => mdi::MdiSprout,
        Icon::Star => mdi::MdiStarFourPoints,
        Icon::Sun => mdi::MdiWhiteBalanceSunny,
        Icon::Sword => mdi::MdiSword,
        Icon::Tornado => mdi::MdiWeatherTornado,
        Icon::Tower => mdi::MdiChessRook,
        Icon::Tree => mdi::MdiTree,
        Icon::Trumpet => mdi::MdiBullhorn,
        Icon::Turtle => mdi::MdiTurtle,
        Icon::Unicorn => mdi::MdiUnicorn,
        Icon::Venom => mdi::MdiBottleTonicSkull,
        Icon::Volcano => mdi::MdiVolcano,
        Icon::Waves => mdi::MdiWaves,
        Icon::Weak => mdi::MdiArrowDownBold,
        Icon::WizardHat => mdi::MdiWizardHat,
    }
}

pub fn paint(painter: &Painter, glyph: Glyph, centre: Pos2, side: f32, color: Color32) {
    let whole = Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
    let rect = Rect::from_center_size(centre, Vec2::splat(side));
    painter.image(texture(painter.ctx(), glyph, side).id(), rect, whole, color);
}

pub fn image(ctx: &egui::Context, glyph: Glyph, side: f32) -> egui::Image<'static> {
    egui::Image::new((texture(ctx, glyph, side).id(), Vec2::splat(side)))
}

pub fn texture(ctx: &egui::Context, glyph: Glyph, side: f32) -> TextureHandle {
    // Large icons share a few sizes, so that zooming does not make a texture for every step.
    let pixels = ((side * ctx.pixels_per_point()).round() as u32).clamp(4, 256);
    let pixels =
        if pixels <= 32 { pixels } else { pixels.next_multiple_of(pixels.next_power_of_two() / 4) };
    let id = egui::Id::new((std::ptr::from_ref(glyph).addr(), pixels));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let coverage = rasterise(glyph, pixels)
            .map_or_else(|| vec![0; (pixels * pixels) as usize], Mask::take);
        let image = egui::ColorImage::new(
            [pixels as usize; 2],
            coverage.into_iter().map(Color32::from_white_alpha).collect(),
        );
        let texture = super::pictures::load(ctx, "icon", image);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

fn rasterise(glyph: Glyph, pixels: u32) -> Option<Mask> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(glyph.data.split("d=\"").nth(1)?.split('"').next()?)
    {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    let (mut mask, scale) = (Mask::new(pixels, pixels)?, pixels as f32 / OUTLINE_SIDE);
    mask.fill_path(&path.finish()?, FillRule::Winding, true, Transform::from_scale(scale, scale));
    Some(mask)
}
