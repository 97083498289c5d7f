//! `Minics.Files`: open files. A negative result is an error number, negated.

use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{BorrowedFd, FromRawFd, IntoRawFd};
use std::sync::{LazyLock, Once};

use rustix::fs::{self, Advice, FallocateFlags, FlockOperation, Mode, OFlags, SeekFrom};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Resource, Rlimit};

use super::marshal::{Span, Text};
use crate::console::output::{description, flush_output};

/// The magic numbers of statfs(2) for NFS, SMB, SMB 2 and CIFS, where a shared lock would stop the
/// holder's own writes.
const NETWORK_FILE_SYSTEMS: [i64; 4] = [0x6969, 0x517B, 0xFE53_4D42, 0xFF53_4D42];

/// .NET's documented switch for file systems on which locks misbehave.
static IS_LOCKING_DISABLED: LazyLock<bool> = LazyLock::new(|| {
    std::env::var("DOTNET_SYSTEM_IO_DISABLEFILELOCKING")
        .is_ok_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
});

pub(super) fn status<T>(result: Result<T, Errno>, value: impl FnOnce(T) -> i64) -> i64 {
    result.map_or_else(|error| -i64::from(error.raw_os_error()), value)
}

pub(super) fn done(result: Result<(), Errno>) -> i64 {
    status(result, |()| 0)
}

pub(super) fn borrow(descriptor: i32) -> BorrowedFd<'static> {
    // SAFETY: the library passes a standard stream, or the descriptor of a handle that is open and
    // is kept alive. It refuses a handle of -1.
    unsafe { BorrowedFd::borrow_raw(descriptor) }
}

fn as_file(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: as in `borrow`, and the file is not dropped.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

/// Programs that never dispose of their readers rely on this, which .NET does too.
fn raise_descriptor_limit() {
    let maximum = rustix::process::getrlimit(Resource::Nofile).maximum;
    // The old limit stands if this fails.
    _ = rustix::process::setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

fn write_all(file: BorrowedFd, mut bytes: &[u8], mut offset: Option<u64>) -> Result<(), Errno> {
    while !bytes.is_empty() {
        let count = retry_on_intr(|| match offset {
            Some(offset) => rustix::io::pwrite(file, bytes, offset),
            None => rustix::io::write(file, bytes),
        })?;
        bytes = &bytes[count..];
        offset = offset.map(|offset| offset + count as u64);
    }
    Ok(())
}

natives! {
    "Files.Open" => fn open(path: Text, flags: u32, permissions: u32) -> i64 {
        static RAISE: Once = Once::new();
        RAISE.call_once(raise_descriptor_limit);
        // Opening a named pipe waits for its other end.
        flush_output();
        let path = path.decode();
        let file = retry_on_intr(|| fs::open(&path, OFlags::from_bits_retain(flags), Mode::from_raw_mode(permissions)));
        status(file, |file| file.into_raw_fd().into())
    }
    "Files.Close" => fn close(descriptor: i32) {
        // SAFETY: a handle closes the descriptor that it owns, once.
        unsafe { libc::close(descriptor) };
    }
    "Files.Read" => fn read(descriptor: i32, bytes: Span<u8>, offset: i64) -> i64 {
        let mut bytes = bytes;
        let count = retry_on_intr(|| match u64::try_from(offset) {
            Ok(offset) => rustix::io::pread(borrow(descriptor), bytes.items_mut(), offset),
            Err(_) => {
                flush_output();
                rustix::io::read(borrow(descriptor), bytes.items_mut())
            }
        });
        status(count, |count| count as i64)
    }
    "Files.Write" => fn write(descriptor: i32, bytes: Span<u8>, offset: i64) -> i64 {
        // The file may be standard output under another name.
        flush_output();
        done(write_all(borrow(descriptor), bytes.items(), u64::try_from(offset).ok()))
    }
    "Files.CopyContents" => fn copy_contents(source: i32, destination: i32) -> i64 {
        let copied = io::copy(&mut &*as_file(source), &mut &*as_file(destination));
        status(copied.map_err(|error| Errno::from_io_error(&error).unwrap_or(Errno::IO)), |_| 0)
    }
    "Files.Position" => fn position(descriptor: i32) -> i64 {
        status(fs::seek(borrow(descriptor), SeekFrom::Current(0)), |position| position as i64)
    }
    "Files.SetPosition" => fn set_position(descriptor: i32, position: u64) -> i64 {
        status(fs::seek(borrow(descriptor), SeekFrom::Start(position)), |_| 0)
    }
    "Files.SetLength" => fn set_length(descriptor: i32, length: u64) -> i64 {
        done(retry_on_intr(|| fs::ftruncate(borrow(descriptor), length)))
    }
    "Files.Reserve" => fn reserve(descriptor: i32, length: u64) -> i64 {
        done(retry_on_intr(|| fs::fallocate(borrow(descriptor), FallocateFlags::KEEP_SIZE, 0, length)))
    }
    "Files.Advise" => fn advise(descriptor: i32, is_random: bool) {
        // Advice that cannot be taken changes nothing.
        _ = fs::fadvise(borrow(descriptor), 0, None, if is_random { Advice::Random } else { Advice::Sequential });
    }
    "Files.Synchronize" => fn synchronize(descriptor: i32) -> i64 {
        flush_output();
        done(retry_on_intr(|| fs::fsync(borrow(descriptor))))
    }
    "Files.TryLock" => fn try_lock(descriptor: i32, is_exclusive: bool, writes: bool) -> bool {
        let file = borrow(descriptor);
        let is_remote = || fs::fstatfs(file).is_ok_and(|system| NETWORK_FILE_SYSTEMS.contains(&system.f_type));
        if *IS_LOCKING_DISABLED || (!is_exclusive && writes && is_remote()) {
            return true;
        }
        let operation =
            if is_exclusive { FlockOperation::NonBlockingLockExclusive } else { FlockOperation::NonBlockingLockShared };
        // A file system that has no locks refuses nobody.
        fs::flock(file, operation) != Err(Errno::WOULDBLOCK)
    }
    "Files.LockRange" => fn lock_range(descriptor: i32, start: i64, length: i64, kind: i32) -> i64 {
        let range = libc::flock { l_type: kind as i16, l_whence: 0, l_start: start, l_len: length, l_pid: 0 };
        // SAFETY: this command reads one `flock`.
        match unsafe { libc::fcntl(descriptor, libc::F_SETLK, &range) } {
            0 => 0,
            _ => -i64::from(io::Error::last_os_error().raw_os_error().unwrap_or(libc::EIO)),
        }
    }
    "Files.Describe" => fn describe(error: i32) -> Text {
        Text::new(&description(error))
    }
}
