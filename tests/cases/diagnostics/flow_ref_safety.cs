struct Cell
{
    public int Value;
    public ref int Own() => ref Value;
    [System.Diagnostics.CodeAnalysis.UnscopedRef] public ref int Exposed() => ref Value;
}

ref struct Holder
{
    public Span<int> Items;
    public Holder(Span<int> items) { Items = items; }
    public void Keep(Span<int> items) => Items = items;
    public void Peek(scoped Span<int> items) { }
}

class Program
{
    static int shared;
    static ref int Same(ref int x) => ref x;
    static ref int Local() { int x = 0; return ref x; }
    static ref int Parameter(int x) => ref x;
    static ref int Member(Cell cell) => ref cell.Value;
    static ref int Alias() { int x = 0; ref int r = ref x; return ref r; }
    static ref int Through() { int x = 0; return ref Same(ref x); }
    static ref int Scoped(scoped ref int x) => ref x;
    static ref int Output(out int x) { x = 0; return ref x; }
    static ref int Fine(int[] items, bool b) => ref b ? ref items[0] : ref Same(ref shared);

    static Span<int> Stack() { Span<int> s = stackalloc int[2]; return s; }
    static Span<int> Sliced() { Span<int> s = stackalloc int[2]; return s.Slice(1); }
    static Holder Wrapped() { Span<int> s = stackalloc int[2]; return new Holder(s); }
    static Span<int> Written(int n) => [n, n];
    static ReadOnlySpan<int> Constants() => [1, 2];
    static Span<int> Heap(Span<int> s) => s[1..];

    static void Stores(ref Holder holder, ref int outer)
    {
        Span<int> wide = default;
        wide = stackalloc int[2];
        Span<int> narrow = stackalloc int[2];
        holder.Items = narrow;
        holder.Keep(narrow);
        holder.Peek(narrow);
        var own = new Holder { Items = narrow };
        own.Keep(narrow);
        int x = 0;
        outer = ref x;
    }

    static void Main() { }
}
