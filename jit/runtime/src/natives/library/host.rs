//! `Minics.Host`: clocks, chance and the process's environment.

use std::ffi::CStr;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU16;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::marshal::Text;

fn now(clock: libc::clockid_t) -> libc::timespec {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call writes one `timespec`.
    unsafe { libc::clock_gettime(clock, &mut time) };
    time
}

natives! {
    "Heap.HasRoom" => fn heap_has_room(bytes: usize) -> bool {
        super::marshal::has_room(bytes)
    }
    "Host.MonotonicNanoseconds" => fn monotonic_nanoseconds() -> i64 {
        let time = now(libc::CLOCK_MONOTONIC);
        time.tv_sec * 1_000_000_000 + time.tv_nsec
    }
    "Host.UnixTicks" => fn unix_ticks() -> i64 {
        let time = now(libc::CLOCK_REALTIME);
        time.tv_sec * 10_000_000 + time.tv_nsec / 100
    }
    "Host.RandomSeed" => fn random_seed() -> u64 {
        RandomState::new().hash_one(())
    }
    "Host.ProcessorCount" => fn processor_count() -> i32 {
        static COUNT: LazyLock<i32> = LazyLock::new(|| {
            let setting = std::env::var("DOTNET_PROCESSOR_COUNT").unwrap_or_default();
            let chosen = setting.parse::<NonZeroU16>().ok();
            let available = || std::thread::available_parallelism().map_or(1, |count| count.get() as i32);
            chosen.map_or_else(available, |count| count.get().into())
        });
        *COUNT
    }
    "Host.ProcessId" => fn process_id() -> u32 {
        std::process::id()
    }
    "Host.Variable" => fn variable(name: Text) -> Text {
        std::env::var_os(name.decode()).map(|value| value.to_string_lossy().into_owned()).into()
    }
    "Host.Variables" => fn variables() -> Text {
        let entries = std::env::vars_os().map(|(name, value)| format!("{}={}\0", name.display(), value.display()));
        Text::new(&entries.collect::<String>())
    }
    "Host.Account" => fn account(wants_home: bool) -> Text {
        static READING: Mutex<()> = Mutex::new(());
        let _reading = READING.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: the entry's text is copied under the lock, before another call can replace it.
        let text = unsafe {
            let entry = libc::getpwuid(libc::geteuid()).as_ref();
            let text = entry.map(|entry| CStr::from_ptr(if wants_home { entry.pw_dir } else { entry.pw_name }));
            text.map(|text| text.to_string_lossy().into_owned())
        };
        text.into()
    }
    "Host.IsRoot" => fn is_root() -> bool {
        rustix::process::geteuid().is_root()
    }
    "Host.MachineName" => fn machine_name() -> Text {
        Text::new(&rustix::system::uname().nodename().to_string_lossy())
    }
    "Host.KernelRelease" => fn kernel_release() -> Text {
        Text::new(&rustix::system::uname().release().to_string_lossy())
    }
}
