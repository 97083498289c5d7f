#pragma warning disable CS0067, CS0169, CS0414, CS0649, CS8907, CS9113
abstract class Modifiers
{
    virtual void PrivateVirtual() { }
    public static virtual void StaticVirtual() { }
    public sealed void SealedAlone() { }
    public abstract virtual void AbstractVirtual();
    public private void TwoAccessibilities() { }
    readonly void ReadonlyInClass() { }
    public abstract int field;
    static const int Twice = 1;
    const int NoValue;
    volatile long wide;
    readonly volatile int both;
    Span<int> span;
    Console console;
    void nothing;
    var guessed = 1;
    public required int Fixed { get; }
    static Modifiers(int count) { }
    ~Other() { }
}

class Signatures
{
    void ParamsFirst(params int[] all, int last) { }
    void ParamsOne(params int one) { }
    void RefDefault(ref int value = 1) { }
    void Takes(Console console) { }
    void Same<T>(int T) { }
    void Pass(ref int value) { }
    void Pass(out int value) { value = 0; }
    async Task Fill(ref int value) { await Task.Yield(); }
    IEnumerable<int> Walk(out int count) { count = 0; yield break; }
    int Size { get; }
    int get_Size() => 0;
    int this[int a] => 0;
    int this[int b] => 1;
    int Empty { }
    int WriteOnly { set; }
    int Computed { get => 1; } = 2;
    public int Both { private get; private set; }
    private int Wider { get; public set; }
    static int Once { get; init; }
    event int Changed;
    event Action Half { add { } }
}

static class Tools
{
    Tools() { }
    protected static int shared;
    void Stretch(this string text) { }
    static void Second(int first, this string text) { }
}

sealed class Closed { public virtual void Run() { } protected int count; }
struct Point { protected int x; int y = 1; }
readonly struct Size { int width; public int Height { get; set; } }
interface IStore { int count; IStore() { } int Limit { get; } = 1; }
class Box(int size) { Box() { } }

class Money
{
    static Money operator -(Money a) => a;
    public static int operator +(int a, int b) => 0;
    public static bool operator <(Money a, Money b) => true;
    public static void operator *(Money a, Money b) { }
    public static int operator ++(Money a) => 0;
    public static implicit operator object(Money a) => a;
    public static implicit operator int(string a) => 0;
    public static implicit operator IStore(Money a) => null;
    public static implicit operator long(Money a) => 0;
    public static explicit operator long(Money a) => 0;
    public static bool operator ==(Money a, Money b) => true;
    public static bool operator !=(Money a, Money b) => false;
}

partial class Parts
{
    partial void Defined();
    partial void Implemented() { }
    public partial void Needed();
    partial int Counted();
    public partial int Width { get; }
}

class Program { static void Main() { } }
