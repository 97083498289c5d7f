using System.Diagnostics.CodeAnalysis;

ReadOnlySpan<int> kept = Same(1, 2, 3);
Console.WriteLine($"{kept.Length} {kept[2]}");
Console.WriteLine(Lists.Tail("a", "b")[0]);

static ReadOnlySpan<int> Same([UnscopedRef] params ReadOnlySpan<int> items) => items;

static class Lists
{
    public static Span<T> Tail<T>([UnscopedRef] params Span<T> items) => items[1..];
}
