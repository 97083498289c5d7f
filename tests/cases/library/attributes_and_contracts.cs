// Attributes, and the interfaces and builders that a program implements or calls by name.
using System.ComponentModel;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks.Sources;

Attribute[] attributes =
[
    new AllowNullAttribute(), new DisallowNullAttribute(), new MaybeNullAttribute(), new NotNullAttribute(), new DoesNotReturnAttribute(),
    new ExcludeFromCodeCoverageAttribute(), new UnscopedRefAttribute(), new DebuggerHiddenAttribute(), new DebuggerNonUserCodeAttribute(),
    new DebuggerStepThroughAttribute(), new StackTraceHiddenAttribute(), new MTAThreadAttribute(), new STAThreadAttribute(),
    new NonSerializedAttribute(), new ParamArrayAttribute(), new OptionalAttribute(), new SkipLocalsInitAttribute(),
    new CompilerGeneratedAttribute(), new AssemblyCultureAttribute(""), new InternalsVisibleToAttribute("a"), new DllImportAttribute("a"),
];
Console.WriteLine(string.Join(' ', attributes.Select(attribute => attribute.GetType().Namespace.Length)));
Console.WriteLine(string.Join(' ',
    new NotNullWhenAttribute(true).ReturnValue, new MaybeNullWhenAttribute(false).ReturnValue, new DoesNotReturnIfAttribute(true).ParameterValue,
    new NotNullIfNotNullAttribute("p").ParameterName, new MemberNotNullAttribute("a", "b").Members[1], new MemberNotNullWhenAttribute(true, "a", "b").ReturnValue,
    new SuppressMessageAttribute("c", "i").CheckId, new ObsoleteAttribute("old", true).IsError, new CLSCompliantAttribute(true).IsCompliant,
    new ComVisibleAttribute(false).Value, new DefaultValueAttribute(3).Value, new DisplayNameAttribute("n").DisplayName,
    new EditorBrowsableAttribute(EditorBrowsableState.Never).State, new DebuggerBrowsableAttribute(DebuggerBrowsableState.Never).State,
    new DebuggableAttribute(DebuggableAttribute.DebuggingModes.Default).DebuggingFlags, new DefaultMemberAttribute("Item").MemberName,
    new DefaultParameterValueAttribute(4).Value, new InlineArrayAttribute(2).Length, new CancelEventArgs(true).Cancel, CharSet.Auto));
Console.WriteLine(string.Concat(
    new AssemblyCompanyAttribute("a").Company, new AssemblyConfigurationAttribute("b").Configuration, new AssemblyCopyrightAttribute("c").Copyright,
    new AssemblyDescriptionAttribute("d").Description, new AssemblyFileVersionAttribute("1.0").Version, new AssemblyProductAttribute("e").Product,
    new AssemblyTitleAttribute("f").Title, new AssemblyTrademarkAttribute("g").Trademark, new AssemblyVersionAttribute("2.0").Version));

static T Sum<T>(T a) where T : IAdditionOperators<T, T, T>, ISubtractionOperators<T, T, T>, IAdditiveIdentity<T, T>,
    IUnaryPlusOperators<T, T>, IUnaryNegationOperators<T, T>, IIncrementOperators<T>, IDecrementOperators<T> => +a++ + -T.AdditiveIdentity - a-- + a;
static T Product<T>(T a) where T : IMultiplyOperators<T, T, T>, IDivisionOperators<T, T, T>, IModulusOperators<T, T, T>, IMultiplicativeIdentity<T, T> =>
    a * a / T.MultiplicativeIdentity % (a * a * a);
static bool Bits<T>(T a) where T : IBinaryNumber<T>, IUnsignedNumber<T>, IBitwiseOperators<T, T, T>, IShiftOperators<T, int, T>,
    IComparisonOperators<T, T, bool>, IEqualityOperators<T, T, bool> => (a << 1 & a) == T.Zero && T.Log2(a) < a;
static T Real<T>(T a) where T : IBinaryFloatingPointIeee754<T>, IFloatingPoint<T>, IFloatingPointConstants<T>, IExponentialFunctions<T>,
    ILogarithmicFunctions<T>, IPowerFunctions<T>, IRootFunctions<T>, ITrigonometricFunctions<T> => T.Round(T.Exp2(T.Log(a, T.E)) + T.Cbrt(T.Cos(T.Pi)), 3);
Console.WriteLine($"{Sum(5L)} {Product(3m)} {Bits(4u)} {Real(9f)}");

var handler = new DefaultInterpolatedStringHandler(0, 1);
handler.AppendFormatted(1.5, 6, "F2");
Span<char> room = stackalloc char[10];
CharEnumerator letters = "ab".GetEnumerator();
(Predicate<int> isOdd, Comparison<int> backwards, IEquatable<int> three) = (n => n % 2 == 1, (a, b) => b - a, 3);
Console.WriteLine($"{handler.ToStringAndClear()} {((ISpanFormattable)new DateOnly(2020, 1, 2)).TryFormat(room, out _, "o", null)} {room.ToString()}");
Console.WriteLine($"{letters.MoveNext()} {letters.Current} {isOdd(3)} {backwards(1, 2)} {three.Equals(3)} {backwards is MulticastDelegate}");

var source = new Signal();
ValueTask<int> pending = new ValueTask<int>(source, 0);
((IObservable<int>)source).Subscribe(new Printer());
((IProgress<int>)source).Report(8);
AsyncTaskMethodBuilder<int> builder = AsyncTaskMethodBuilder<int>.Create();
builder.SetResult(await pending.ConfigureAwait(false));
Console.WriteLine(await TaskExtensions.Unwrap(Task.FromResult(builder.Task)));

foreach (Func<object> misuse in new Func<object>[] { () => new StringBuilder(2, 4).Append("hello"), WriteClosed, ChangeWhileListing, () => int.Parse("") })
    try { misuse(); } catch (Exception e) { Console.WriteLine($"{e.HResult:X} {e.Message}"); }

static object WriteClosed()
{
    var writer = new StringWriter();
    writer.Dispose();
    writer.Write('a');
    return writer;
}

static object ChangeWhileListing()
{
    var counts = new SortedDictionary<int, int> { [1] = 1, [2] = 2 };
    foreach (int key in counts.Keys)
        counts[key]++;
    return counts;
}

class Signal : IValueTaskSource<int>, IObservable<int>, IProgress<int>
{
    private ManualResetValueTaskSourceCore<int> _core;
    private IObserver<int> _observer;

    public int GetResult(short token) => _core.GetResult(token);
    public ValueTaskSourceStatus GetStatus(short token) => _core.GetStatus(token);
    public void OnCompleted(Action<object> next, object state, short token, ValueTaskSourceOnCompletedFlags flags) => _core.OnCompleted(next, state, token, flags);

    public IDisposable Subscribe(IObserver<int> observer)
    {
        _observer = observer;
        return null;
    }

    public void Report(int value)
    {
        _observer.OnNext(value);
        _core.SetResult(value);
    }
}

class Printer : IObserver<int>
{
    public void OnNext(int value) => Console.WriteLine("saw " + value);
    public void OnError(Exception error) => throw error;
    public void OnCompleted() { }
}
