//! Work done off the main thread, which wakes the program when it has something to show.

use std::sync::{Arc, Mutex, mpsc};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

#[derive(SystemParam)]
pub struct Jobs<'w> {
    event_loop: Res<'w, EventLoopProxyWrapper>,
}

/// The main thread's end. Dropping it tells the worker that nobody is waiting.
pub struct Inbox<T>(Mutex<mpsc::Receiver<T>>);

pub struct Outbox<T> {
    sender: mpsc::Sender<T>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs<'_> {
    pub fn channel<T>(&self) -> (Outbox<T>, Inbox<T>) {
        let (sender, receiver) = mpsc::channel();
        (Outbox { sender, wake: Arc::new(self.waker()) }, Inbox(Mutex::new(receiver)))
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let event_loop = Mutex::new((**self.event_loop).clone());
        move || _ = event_loop.lock().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Outbox<T>) + Send + 'static,
    ) -> Inbox<T> {
        let (outbox, inbox) = self.channel();
        // A thread of its own, since the work blocks, and on two cores the pool has only one.
        std::thread::spawn(move || work(&outbox));
        inbox
    }
}

impl<T> Outbox<T> {
    /// Returns whether anybody is still waiting.
    pub fn send(&self, value: T) -> bool {
        let heard = self.sender.send(value).is_ok();
        (self.wake)();
        heard
    }
}

impl<T> Inbox<T> {
    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.try_recv().ok()
    }
}
