//! `Minics.Files`: files and folders. A negative result is an error number, negated.

use std::ffi::CString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::mem::ManuallyDrop;
use std::os::fd::{FromRawFd, IntoRawFd};
use std::os::unix::fs::MetadataExt;

use super::flush_output;
use super::marshal::{Ref, Text};

fn status<T>(result: io::Result<T>, value: impl FnOnce(T) -> i64) -> i64 {
    result.map_or_else(|error| -i64::from(error.raw_os_error().unwrap_or(libc::EINVAL)), value)
}

fn done(result: io::Result<()>) -> i64 {
    status(result, |()| 0)
}

fn borrow(descriptor: i32) -> ManuallyDrop<File> {
    // SAFETY: a `FileStream` passes only the descriptor that it opened, and never after closing it.
    ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) })
}

/// `mode` and `access` are values of `FileMode` and `FileAccess`.
fn open_file(path: &str, mode: i32, access: i32) -> io::Result<File> {
    let (create_new, create, open_or_create, truncate, append) = (1, 2, 4, 5, 6);
    let mut file = OpenOptions::new()
        .read(access & 1 != 0)
        .write(access & 2 != 0 || mode == open_or_create)
        .create_new(mode == create_new)
        .create([create, open_or_create, append].contains(&mode))
        .truncate(mode == create || mode == truncate)
        .open(path)?;
    if file.metadata()?.is_dir() {
        return Err(io::Error::from_raw_os_error(libc::EISDIR));
    }
    if mode == append {
        file.seek(SeekFrom::End(0))?;
    }
    Ok(file)
}

natives! {
    "Files.Open" => fn open(path: Text, mode: i32, access: i32) -> i64 {
        status(open_file(&path.decode(), mode, access), |file| file.into_raw_fd().into())
    }
    "Files.Close" => fn close(descriptor: i32) {
        drop(ManuallyDrop::into_inner(borrow(descriptor)));
    }
    "Files.Read" => fn read(descriptor: i32, bytes: Ref<u8>, length: i32) -> i64 {
        let mut bytes = bytes;
        loop {
            match borrow(descriptor).read(bytes.span_mut(length)) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return status(result, |count| count as i64),
            }
        }
    }
    "Files.Write" => fn write(descriptor: i32, bytes: Ref<u8>, length: i32) -> i64 {
        // The file may be standard output under another name.
        flush_output();
        done(borrow(descriptor).write_all(bytes.span(length)))
    }
    "Files.Seek" => fn seek(descriptor: i32, offset: i64, origin: i32) -> i64 {
        let from = [SeekFrom::Start(offset as u64), SeekFrom::Current(offset), SeekFrom::End(offset)];
        status(borrow(descriptor).seek(from[origin.clamp(0, 2) as usize]), |position| position as i64)
    }
    "Files.Length" => fn length(descriptor: i32) -> i64 {
        status(borrow(descriptor).metadata(), |metadata| metadata.len() as i64)
    }
    "Files.SetLength" => fn set_length(descriptor: i32, length: u64) -> i64 {
        done(borrow(descriptor).set_len(length))
    }
    "Files.IsDirectory" => fn is_directory(path: Text) -> i64 {
        status(fs::metadata(path.decode()), |metadata| metadata.is_dir().into())
    }
    "Files.Size" => fn size(path: Text) -> i64 {
        status(fs::metadata(path.decode()), |metadata| metadata.len() as i64)
    }
    "Files.Ticks" => fn ticks(path: Text, event: i32) -> i64 {
        status(fs::metadata(path.decode()), |file| {
            let (written, changed) = ((file.mtime(), file.mtime_nsec()), (file.ctime(), file.ctime_nsec()));
            // .NET takes the earlier of these two for the time of creation.
            let times = [written.min(changed), (file.atime(), file.atime_nsec()), written];
            let (seconds, nanoseconds) = times[event.clamp(0, 2) as usize];
            seconds.max(0) * 10_000_000 + nanoseconds / 100
        })
    }
    "Files.Attributes" => fn attributes(path: Text) -> i64 {
        let (read_only, directory, reparse_point) = (0x1, 0x10, 0x400);
        let path = path.decode();
        status(fs::symlink_metadata(&path), |entry| {
            let target = fs::metadata(&path).unwrap_or_else(|_| entry.clone());
            let flags =
                [(target.permissions().readonly(), read_only), (target.is_dir(), directory), (entry.is_symlink(), reparse_point)];
            flags.iter().map(|&(holds, flag)| i64::from(holds) * flag).sum()
        })
    }
    "Files.Space" => fn space(path: Text, kind: i32) -> i64 {
        let measure = || {
            let path = CString::new(path.decode())?;
            // SAFETY: `statvfs` is plain data, and the call writes one.
            unsafe {
                let mut drive: libc::statvfs = std::mem::zeroed();
                if libc::statvfs(path.as_ptr(), &mut drive) == 0 { Ok(drive) } else { Err(io::Error::last_os_error()) }
            }
        };
        status(measure(), |drive| {
            ([drive.f_blocks, drive.f_bfree, drive.f_bavail][kind.clamp(0, 2) as usize] * drive.f_frsize) as i64
        })
    }
    "Files.Delete" => fn delete(path: Text) -> i64 {
        done(fs::remove_file(path.decode()))
    }
    "Files.Move" => fn rename(from: Text, to: Text) -> i64 {
        done(fs::rename(from.decode(), to.decode()))
    }
    "Files.CreateDirectory" => fn create_directory(path: Text) -> i64 {
        done(fs::create_dir_all(path.decode()))
    }
    "Files.DeleteDirectory" => fn delete_directory(path: Text, recursive: bool) -> i64 {
        done(if recursive { fs::remove_dir_all(path.decode()) } else { fs::remove_dir(path.decode()) })
    }
    "Files.List" => fn list(path: Text, outcome: Ref<i64>) -> Text {
        let mut names = String::new();
        outcome.set(status(fs::read_dir(path.decode()), |entries| {
            names.extend(entries.flatten().map(|entry| format!("{}/", entry.file_name().display())));
            0
        }));
        Text::new(&names)
    }
    "Files.CurrentDirectory" => fn current_directory() -> Text {
        Text::new(&std::env::current_dir().unwrap_or_default().to_string_lossy())
    }
    "Files.SetCurrentDirectory" => fn set_current_directory(path: Text) -> i64 {
        done(std::env::set_current_dir(path.decode()))
    }
    "Files.Describe" => fn describe(error: i32) -> Text {
        io::Error::from_raw_os_error(error).to_string().split(" (os error").next().map(String::from).into()
    }
}
