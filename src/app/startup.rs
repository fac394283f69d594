//! Plain words for a machine that cannot show the windows. Bevy would panic.

use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};

use bevy::{prelude::*, render::settings::WgpuSettings, tasks::block_on};

const WITHOUT: &str = "`lanthorn --help` lists what works without windows.";
const NEEDS_X11: bool = cfg!(all(unix, not(target_os = "macos")));
const DRIVERS: &str = if NEEDS_X11 {
    "Install your graphics card's Vulkan driver. On Debian and Ubuntu the packages libvulkan1 and \
     mesa-vulkan-drivers cover Intel and AMD, and draw slowly with no card at all."
} else {
    "Update your graphics driver; Lanthorn needs DirectX 12, Metal or Vulkan."
};
const DESKTOP: &str = "Start Lanthorn from a desktop; under Wayland it needs XWayland.";

/// Adding Bevy's plugins is what connects to the display and to the graphics adapter.
pub(super) fn connect(app: &mut App, plugins: impl PluginGroup) -> Result<(), String> {
    if NEEDS_X11 && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        return Err(format!("there is no display to open a window on. {DESKTOP} {WITHOUT}"));
    }
    let usual = take_hook();
    set_hook(Box::new(|_| {}));
    let added = catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    set_hook(usual);
    added.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        if !has_adapter() {
            format!("there is no graphics adapter to draw with. {DRIVERS} {WITHOUT}")
        } else if cause.contains(".so") {
            let packages = "libxkbcommon-x11-0, libx11-xcb1, libxcursor1 and libxi6";
            format!("a library is missing. On Debian and Ubuntu, install {packages}. ({cause})")
        } else {
            format!("the display cannot be opened. {DESKTOP} {WITHOUT} ({cause})")
        }
    })
}

fn has_adapter() -> bool {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    !block_on(instance.enumerate_adapters(backends)).is_empty()
}
