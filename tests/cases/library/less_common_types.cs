// A use of each of the types that the other cases pass by.
using System.Buffers;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.ComponentModel;
using System.Diagnostics;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

static void Show(params object[] values) =>
    Console.WriteLine(string.Join(" | ", values.Select(value => value is IEnumerable items and not string ? string.Join(',', items.Cast<object>()) : value)));

var table = new Hashtable();
for (int i = 0; i < 40; i++)
{
    table[i * i % 97 - 5] = i;
    table.Remove(i / 3);
}
IDictionaryEnumerator entries = table.GetEnumerator();
Show(table.Keys, entries.MoveNext(), entries.Entry, new ConcurrentDictionary<int, int> { [3] = 1, [1] = 2 });

var ages = new Dictionary<string, int> { ["b"] = 2, ["a"] = 1 };
(Dictionary<string, int>.KeyCollection keys, Dictionary<string, int>.ValueCollection values) = (ages.Keys, ages.Values);
FrozenDictionary<string, int> frozen = ages.ToFrozenDictionary();
Show(keys, values, frozen["a"], FrozenSet.Create(1, 2).Contains(2), new ReadOnlyDictionary<string, int>(ages), CollectionExtensions.GetValueOrDefault(ages, "c"));
CollectionsMarshal.GetValueRefOrAddDefault(ages, "c", out _) += 3;
var copy = new Dictionary<string, int>(ages) { ["d"] = 4 };
copy.Remove("b");
copy.TrimExcess();
copy["e"] = 5;
ISet<int> set = new HashSet<int>(new HashSet<int> { 2, 1 });
IReadOnlySet<int> view = new ReadOnlySet<int>(set);
Show(ages, copy, view, new ReadOnlyCollection<int>([4]), new HashSet<object>(ReferenceEqualityComparer.Instance) { 1, 1 }.Count);
ImmutableDictionary<int, int>.Builder builder = ImmutableDictionary.CreateBuilder<int, int>();
builder.AddRange([new(2, 4), new(1, 1)]);
(IImmutableDictionary<int, int> map, IImmutableList<int> list, IImmutableSet<int> bag) =
    (builder.ToImmutable(), ImmutableList.Create(1), ImmutableSortedSet.Create(Comparer<int>.Create((a, b) => b - a), 1, 2));
Show(map.Remove(2), list.Add(2), bag.Add(3), ImmutableCollectionsMarshal.AsArray(ImmutableArray.Create(new[] { 1, 2, 3 }, 1, 2)), new Words { "one", "two" }['t']);
ILookup<int, int> parity = Enumerable.Range(1, 4).ToLookup(n => n % 2);
IOrderedEnumerable<IGrouping<int, int>> groups = parity.OrderBy(group => group.Key);
Show(groups.First(), ((IStructuralComparable)(1, 2)).CompareTo((1, 3), Comparer<object>.Default), TupleExtensions.ToTuple((1, 2)));

var watched = new ObservableCollection<int>();
((INotifyCollectionChanged)watched).CollectionChanged += new NotifyCollectionChangedEventHandler((_, e) => Show(e.Action == NotifyCollectionChangedAction.Add, e.NewItems));
((INotifyPropertyChanged)watched).PropertyChanged += new PropertyChangedEventHandler((object _, PropertyChangedEventArgs e) => Show(e.PropertyName));
watched.Add(7);

ReadOnlyMemory<char> padded = " a,b;c ".AsMemory();
Memory<int> numbers = new[] { 0, 3, 1, 0 };
SearchValues<string> greetings = SearchValues.Create(["HI", "yo"], StringComparison.OrdinalIgnoreCase);
Show(padded.Trim(), numbers.Trim(0).ToArray(), MemoryExtensions.IndexOfAny("oh hi", greetings), Buffer.ByteLength(new int[2]), Unsafe.SizeOf<Overlay>());
Show(numbers.Span.Overlaps(numbers.Span[2..], out int offset), offset, padded.Span.CountAny(SearchValues.Create("ab")));
foreach (Range part in padded.Span.SplitAny(",;"))
    Console.Write(part + " ");
foreach (ReadOnlySpan<char> line in "x\ny".AsSpan().EnumerateLines())
    Console.Write(line);
Func<ReadOnlySpan<char>, int> measure = text => text.Length;
Show(measure("four"), string.Create(2, 'z', new SpanAction<char, char>((span, c) => span.Fill(c))), int.Parse("-12"u8), new Overlay { Whole = 258 }.Low);

MatchCollection matches = Regex.Matches("ab cd", @"(\w)+");
(GroupCollection named, CaptureCollection captures) = (matches[1].Groups, matches[1].Groups[1].Captures);
Show(named.Count, captures.Select((Capture capture) => capture.Index), Regex.Replace("a1", @"\d|x?y", new MatchEvaluator(match => "#")));

static T Mean<T>(T a, T b) where T : IFloatingPointIeee754<T> => T.Exp(T.Log(T.Sqrt(a * b))) + T.Sin(T.Zero) + T.Pow(T.Floor(T.Pi), T.Zero);
static T Mix<T>(T a) where T : IBinaryInteger<T>, IMinMaxValue<T>, ISignedNumber<T> => (T.PopCount(a) << 2 ^ a) % T.MaxValue * T.NegativeOne;
static T Read<T>(string text) where T : ISpanParsable<T> => T.Parse(text.AsSpan(), null);
Show(Math.Round(Mean(2.0, 8.0), 9), Mix((short)7), Read<TimeSpan>("1:2"), Read<DateOnly>("2020-01-02"), Math.Cbrt(-0.125));
Show(Vector2.Normalize(new Vector2(3, 4)), Vector3.Cross(Vector3.UnitX, Vector3.UnitY) * 2, Vector2.Distance(Vector2.One, new Vector2(4, 5)));
Show(new Guid(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11).ToString("X"), DBNull.Value, ((IConvertible)1.5).GetTypeCode() == TypeCode.Double, ((ICloneable)"s").Clone());
Show(new Point(1, "a", 0.0).Equals(new Point(1, "a", -0.0)), new Point(1, "a", 0).Equals(new Point(2, "a", 0)), HashCode.Combine(1) == HashCode.Combine(1));
Show(string.Format(new Shouting(), "{0}", "quiet"), FormattableStringFactory.Create("{0}", 1), new StrongBox<int>(2).Value, ((MemberInfo)typeof(Words)).Name);

using (HashAlgorithm hash = MD5.Create())
    Show(Convert.ToHexString(hash.ComputeHash(new byte[70])), RandomNumberGenerator.GetInt32(5, 6), RandomNumberGenerator.GetBytes(3).Length);
DirectoryInfo folder = Directory.CreateTempSubdirectory();
new FileStream(Path.Join(folder.FullName, ".x"), FileMode.Create, FileAccess.Write, FileShare.None, 16, FileOptions.None).Dispose();
FileSystemInfo entry = folder.GetFileSystemInfos().Single();
Show(entry.Attributes == FileAttributes.Hidden, entry.CreationTime <= entry.LastWriteTime, new DriveInfo("/").TotalSize > 0, new DriveInfo("/absent").DriveType == DriveType.NoRootDirectory);
folder.Delete(true);
var key = new ConsoleKeyInfo('a', ConsoleKey.A, true, false, false);
Console.ForegroundColor = ConsoleColor.Red;
Show(key.Modifiers == ConsoleModifiers.Shift, Console.ForegroundColor, OperatingSystem.IsLinux(), RuntimeInformation.IsOSPlatform(OSPlatform.Linux));
Show(Environment.OSVersion.Platform == PlatformID.Unix, Debugger.IsAttached, AppContext.BaseDirectory.EndsWith('/'), new Uri("a/b", UriKind.Relative));
GC.Collect(2, GCCollectionMode.Forced);
AppDomain.CurrentDomain.ProcessExit += (_, _) => Show("exit");

Exception[] failures =
[
    new AccessViolationException(), new ApplicationException(), new DirectoryNotFoundException(), new IOException(), new PathTooLongException(),
    new InsufficientExecutionStackException(), new InvalidProgramException(), new MemberAccessException(), new MissingFieldException(),
    new MissingMemberException(), new MissingMethodException(), new OutOfMemoryException(), new PlatformNotSupportedException(),
    new RankException(), new StackOverflowException(), new ThreadInterruptedException(), new TimeoutException(), new TypeLoadException(),
    new UnauthorizedAccessException(), new UnreachableException(), new UriFormatException(), new InvalidEnumArgumentException(),
    new TargetInvocationException(null),
];
foreach (Exception failure in failures)
    try { ExceptionDispatchInfo.Capture(failure).Throw(); } catch (Exception e) { Show(e.GetType().Name, e.Message); }

[Serializable, DebuggerDisplay("{Count}")]
class Words : KeyedCollection<char, string>
{
    protected override char GetKeyForItem(string item) => item[0];
}

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] public int Whole;
    [FieldOffset(0)] public byte Low;
}

struct Point(int number, string name, double weight)
{
    public (int, string) Label = (number, name);
    public int Number = number;
    public double Weight = weight;
}

class Shouting : IFormatProvider, ICustomFormatter
{
    public object GetFormat(Type type) => type == typeof(ICustomFormatter) ? this : null;
    public string Format(string format, object value, IFormatProvider provider) => value.ToString().ToUpper();
}
