using Minics;

namespace System;

/// <summary>Trimming of memory, and of spans of any element.</summary>
public static partial class MemoryExtensions
{
    public static Memory<char> Trim(this Memory<char> memory) => TrimEnd(TrimStart(memory));

    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) => TrimEnd(TrimStart(memory));

    public static Memory<T> Trim<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        TrimEnd(TrimStart(memory, trimElements), trimElements);

    public static Memory<T> Trim<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        TrimEnd(TrimStart(memory, trimElement), trimElement);

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => TrimEnd(TrimStart(memory, trimElements), trimElements);

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T> =>
        TrimEnd(TrimStart(memory, trimElement), trimElement);

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        TrimEnd(TrimStart(span, trimElements), trimElements);

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T> =>
        TrimEnd(TrimStart(span, trimElement), trimElement);

    public static Span<T> Trim<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        TrimEnd(TrimStart(span, trimElements), trimElements);

    public static Span<T> Trim<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        TrimEnd(TrimStart(span, trimElement), trimElement);

    public static Memory<char> TrimEnd(this Memory<char> memory) => memory[..TrimEnd((ReadOnlySpan<char>)memory.Span).Length];

    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory[..TrimEnd((ReadOnlySpan<char>)memory.Span).Length];

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        memory[..TrimEnd((ReadOnlySpan<T>)memory.Span, trimElements).Length];

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[..TrimEnd((ReadOnlySpan<T>)memory.Span, trimElement).Length];

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[..TrimEnd((ReadOnlySpan<T>)memory.Span, trimElements).Length];

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[..TrimEnd((ReadOnlySpan<T>)memory.Span, trimElement).Length];

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T>
    {
        int end = span.Length;
        while (end > 0 && trimElements.Contains(span[end - 1]))
            end--;
        return span[..end];
    }

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T>
    {
        int end = span.Length;
        while (end > 0 && Equality.Same(trimElement, span[end - 1]))
            end--;
        return span[..end];
    }

    public static Span<T> TrimEnd<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        span[..TrimEnd((ReadOnlySpan<T>)span, trimElements).Length];

    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span[..TrimEnd((ReadOnlySpan<T>)span, trimElement).Length];

    public static Memory<char> TrimStart(this Memory<char> memory) =>
        memory[^TrimStart((ReadOnlySpan<char>)memory.Span).Length..];

    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory[^TrimStart((ReadOnlySpan<char>)memory.Span).Length..];

    public static Memory<T> TrimStart<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        memory[^TrimStart((ReadOnlySpan<T>)memory.Span, trimElements).Length..];

    public static Memory<T> TrimStart<T>(this Memory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[^TrimStart((ReadOnlySpan<T>)memory.Span, trimElement).Length..];

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T> => memory[^TrimStart((ReadOnlySpan<T>)memory.Span, trimElements).Length..];

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, T trimElement) where T : IEquatable<T> =>
        memory[^TrimStart((ReadOnlySpan<T>)memory.Span, trimElement).Length..];

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements)
        where T : IEquatable<T>
    {
        int start = 0;
        while (start < span.Length && trimElements.Contains(span[start]))
            start++;
        return span[start..];
    }

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) where T : IEquatable<T>
    {
        int start = 0;
        while (start < span.Length && Equality.Same(trimElement, span[start]))
            start++;
        return span[start..];
    }

    public static Span<T> TrimStart<T>(this Span<T> span, ReadOnlySpan<T> trimElements) where T : IEquatable<T> =>
        span[^TrimStart((ReadOnlySpan<T>)span, trimElements).Length..];

    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) where T : IEquatable<T> =>
        span[^TrimStart((ReadOnlySpan<T>)span, trimElement).Length..];
}
