// The sweep's operands. These files are read as text, and their expressions are copied into the programs.
//
// A set of samples is a method `static X[] Name<T>() => [...]`. Each element is evaluated anew for each call.
// - The first five are ordinary, the first of all the most so. The edges follow. Null is added to them.
// - `[For(pattern)]` limits a set to the operands whose place, `Namespace.Type.Member:parameter`, the pattern matches.
//   A receiver is `this`. Such a set wins over a general one, and a set of one type wins over a generic one.
// - `Item<T>(n)` is the nth ordinary sample of T, and `Items<T>(n)` is an array of n of them.
// - Spans and memories are made from arrays and strings. Enums, delegates and nullables need no set. Any other type
//   without one is made by its constructors, by the sets of its subtypes, or by a member that returns it.
//
// A string can reach the file system, so none may be an absolute path or hold `..` or `~`, unless its set is limited
// to members that only compute.
global using System;
global using System.Buffers;
global using System.Collections;
global using System.Collections.Concurrent;
global using System.Collections.Frozen;
global using System.Collections.Generic;
global using System.Collections.Immutable;
global using System.Collections.ObjectModel;
global using System.Collections.Specialized;
global using System.Globalization;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Runtime.CompilerServices;
global using System.Security.Cryptography;
global using System.Text;
global using System.Text.RegularExpressions;
global using System.Threading;
global using System.Threading.Channels;
global using System.Threading.Tasks;
global using Sweep;
global using static Sweep.Make;

sealed class ForAttribute(string places) : Attribute;

static partial class Samples
{
    /// A generic member is tried with the first two that fit, and one of generic maths with all that do.
    static (int, string, double, byte, long, decimal, float, UInt128, BigInteger, Half, char, ulong, Int128,
        short, Complex, DayOfWeek, object, Exception, Action, TaskAwaiter) TypeArguments;

    /// Places that end the process, as `Post` of null does a moment later, or read and write memory unchecked.
    const string NeverCalled = """
        ^System\.Environment\.(Exit|FailFast): | \.Debugger\.(Break|Launch): | \.(Debug|Trace)\.(Assert|Fail):
        | \.Unsafe\.(?!SizeOf|BitCast|AreSame|IsNullRef|NullRef|AsRef) | \.MemoryMarshal\.(Create|Get\w*Reference)
        | \.SafeFileHandle\.\.ctor | \.SafeHandle\.SetHandle | \.RuntimeHelpers\.(InitializeArray|CreateSpan)
        | \.(Type\.GetTypeFromHandle|GC\.\w+MemoryPressure|SynchronizationContext\.Post):
        """;

    /// Types whose only samples are their sets, since a member could return one that lies outside the scratch folder.
    const string NeverMade =
        @"^System\.IO\.(File|Directory)(?!\w*(Exception|Options)) | ^Microsoft\.Win32\. | SafeHandle";

    /// Structs whose default value is not for use.
    const string NoDefault = "Enumerator$ | Await | MethodBuilder | Handler$ | ^Configured | ^Scope$ | Handle$";

    /// Places whose delegates may run at any time, so that their arguments are not seen.
    const string CallsBackLater =
        @"^System\.(Threading\.|Timers\.|Progress|Linq\.Parallel|Runtime\.CompilerServices\.)";

    const string FileStage = """
        ^System\.IO\.(File|Directory|RandomAccess)(?!\w*Exception)
        | ^System\.IO\.(Stream(Reader|Writer)\.\.ctor|Path\.(Exists|GetTemp|GetFull))
        | ^Microsoft\.Win32\. | SafeHandle | ^System\.Environment\.\w+CurrentDirectory
        """;

    const string ConsoleStage = @"^System\.Console\.(Write|Read)";

    /// Types of arguments that are seen again after the call. Arrays always are.
    const string Mutable = """
        ^(Span|Memory|Array|ArraySegment|StringBuilder|Stream|TextWriter|I?List|I?Dictionary|ICollection|ISet|BitArray)$
        """;

    const string UnshownReceivers = @"^System\.(Type|Reflection\.|Uri\.|Version\.|Globalization\.\w*Calendar\.)";

    const string ShownWithoutProperties = """
        ^System\.(Type|Tuple|Uri$|Date|Time(Span|Only)|Numerics\.|Linq\.|Lazy)
        | ^System\.Threading\.(Thread|Tasks\.(Value)?Task(`1)?$)
        """;

    /// Properties that are compared by themselves, but are left out where they would make every other member differ.
    const string UnshownProperties = """
        \.(StackTrace|Source|HResult|Capacity|SyncRoot|Id|Elapsed\w*|\w*FreeSpace|TotalSize|(Read|Write)Timeout)$
        """;
}
