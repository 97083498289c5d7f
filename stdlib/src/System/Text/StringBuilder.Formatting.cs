using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Append(long value)
    {
        if (value < 0 && !Numbers.IsPlain(Globalization.CultureInfo.CurrentSymbols))
            return Append(Integers.Negative(value));
        int length = Integers.Length(value, true);
        Integers.Write(value, true, ref Extend(length), length);
        return this;
    }

    public StringBuilder Append(sbyte value) => Append((long)value);

    public StringBuilder Append(byte value) => Append((long)value);

    public StringBuilder Append(short value) => Append((long)value);

    public StringBuilder Append(ushort value) => Append((long)value);

    public StringBuilder Append(int value) => Append((long)value);

    public StringBuilder Append(uint value) => Append((long)value);

    public StringBuilder Append(bool value) => Append(value.ToString());

    public StringBuilder Append(ulong value) => AppendInteger((long)value, 8, false, default, null);

    public StringBuilder Append(float value) => AppendSingle(value, default, null);

    public StringBuilder Append(double value) => AppendDouble(value, default, null);

    public StringBuilder Append(decimal value) => AppendDecimal(value, default, null);

    public StringBuilder AppendFormat(string format, object arg0) => AppendFormat(null, format, new object[] { arg0 });

    public StringBuilder AppendFormat(string format, object arg0, object arg1) =>
        AppendFormat(null, format, new object[] { arg0, arg1 });

    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        AppendFormat(null, format, new object[] { arg0, arg1, arg2 });

    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) =>
        AppendFormat(null, format, args.ToArray());

    public StringBuilder AppendFormat(string format, params object[] args)
    {
        CompositeFormat.Append(this, null, format, args);
        return this;
    }

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        AppendFormat(provider, format, new object[] { arg0 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        AppendFormat(provider, format, new object[] { arg0, arg1 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        AppendFormat(provider, format, new object[] { arg0, arg1, arg2 });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        AppendFormat(provider, format, args.ToArray());

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args)
    {
        CompositeFormat.Append(this, provider, format, args);
        return this;
    }

    /// <summary>Appends a hole of an interpolated string.</summary>
    internal void AppendHole<T>(T value, int width, string format, IFormatProvider provider)
    {
        int start = _length;
        if (provider != null && CompositeFormat.CustomFormatter(provider) is { } custom)
            start = AppendItem(custom.Format(format, value, provider));
        else if (Intrinsics.Same<T, string>())
            Append(Unsafe.BitCast<T, string>(value));
        else if (Intrinsics.Same<T, char>())
            Append(Unsafe.BitCast<T, char>(value));
        else if (Intrinsics.Same<T, int>() && (object)format == null && provider == null)
            Append((long)Unsafe.BitCast<T, int>(value));
        else if (Intrinsics.Same<T, int>())
            AppendInteger(Unsafe.BitCast<T, int>(value), 4, true, format, provider);
        else if (Intrinsics.Same<T, long>())
            AppendInteger(Unsafe.BitCast<T, long>(value), 8, true, format, provider);
        else if (Intrinsics.Same<T, uint>())
            AppendInteger(Unsafe.BitCast<T, uint>(value), 4, false, format, provider);
        else if (Intrinsics.Same<T, ulong>())
            AppendInteger(Unsafe.BitCast<T, long>(value), 8, false, format, provider);
        else if (Intrinsics.Same<T, byte>())
            AppendInteger(Unsafe.BitCast<T, byte>(value), 1, false, format, provider);
        else if (Intrinsics.Same<T, double>())
            AppendDouble(Unsafe.BitCast<T, double>(value), format, provider);
        else if (Intrinsics.Same<T, float>())
            AppendSingle(Unsafe.BitCast<T, float>(value), format, provider);
        else if (Intrinsics.Same<T, decimal>())
            AppendDecimal(Unsafe.BitCast<T, decimal>(value), format, provider);
        else if ((Intrinsics.IsEnum<T>() || Intrinsics.Same<T, bool>()) && (object)format == null)
            Append(value.ToString());
        else
            start = AppendObject(value, format, provider);
        if (width != 0)
            Align(start, width);
    }

    /// <summary>TryFormat is preferred, and a program's type may give other text there than from ToString.</summary>
    /// <returns>Where the text starts, which is after whatever ToString itself has appended.</returns>
    internal int AppendObject(object value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        int start = _length;
        if (value is string text)
            Append(text);
        else if (value is int integer)
            AppendInteger(integer, 4, true, format, provider);
        else if (value is double real)
            AppendDouble(real, format, provider);
        else if (value is ISpanFormattable spanFormattable)
            AppendFormattable(spanFormattable, format, provider);
        else if (value is IFormattable formattable)
            start = AppendItem(formattable.ToString(format.IsEmpty ? null : format.ToString(), provider));
        else
            start = AppendItem(value?.ToString());
        return start;
    }

    internal void AppendAligned(ReadOnlySpan<char> value, int width) => Align(AppendItem(value), width);

    /// <summary>Pads what follows an index: on the left to a positive width, on the right to a negative one.</summary>
    internal void Align(int start, int width)
    {
        int length = _length - start;
        int padding = (width < 0 ? -width : width) - length;
        if (padding <= 0 || length < 0)
            return;
        // Padding that could never fit is refused there too, under the name that .NET gives.
        if (width < 0 || padding > MaxCapacity - start)
        {
            Append(' ', padding);
            return;
        }
        Extend(padding);
        char[] chars = _chars;
        if (width > chars.Length - start)
            Throw.Raced();
        ref byte field = ref Unsafe.As<char, byte>(ref chars[start]);
        Heap.Move(ref Unsafe.Add(ref field, 2 * (nint)padding), ref field, 2 * (nint)length);
        for (int at = start; at < start + padding; at++)
            chars[at] = ' ';
    }

    /// <summary>Gives the index at which the text starts.</summary>
    private int AppendItem(ReadOnlySpan<char> text)
    {
        int start = _length;
        Append(text);
        return start;
    }

    private StringBuilder AppendInteger(
        long bits, int size, bool signed, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var digits = new IntegerDigits(bits, size, signed, format, provider);
        if (digits.Length == 0)
            return AppendNumber(digits.Kind, bits, digits.High, format, provider);
        digits.Write(ref Extend(digits.Length));
        return this;
    }

    private StringBuilder AppendDouble(double value, ReadOnlySpan<char> format, IFormatProvider provider) =>
        AppendNumber(NumberKind.Double, Unsafe.BitCast<double, long>(value), 0, format, provider);

    private StringBuilder AppendSingle(float value, ReadOnlySpan<char> format, IFormatProvider provider) =>
        AppendNumber(NumberKind.Single, Unsafe.BitCast<float, int>(value), 0, format, provider);

    private StringBuilder AppendDecimal(decimal value, ReadOnlySpan<char> format, IFormatProvider provider) =>
        AppendNumber(NumberKind.Decimal, (long)value.Low, (long)value.Upper, format, provider);

    /// <summary>The natives write it in place, if there is room.</summary>
    private StringBuilder AppendNumber(
        NumberKind kind, long low, long high, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        string symbols = Numbers.Symbols(provider);
        char[] chars = _chars;
        int start = _length;
        ref char end = ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(chars), start);
        int room = chars.Length - start;
        int length = Numbers.Write(kind, low, high, symbols, ref format._reference, format.Length, ref end, room);
        if (length < 0)
            throw Numbers.Failure(format, kind < NumberKind.Decimal);
        if (length > room)
            return Append(Numbers.ToString(kind, low, high, format.ToString(), provider));
        _length = start + length;
        return this;
    }

    private void AppendFormattable(ISpanFormattable value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        int start = _length;
        var room = new Span<char>(_chars, start, _chars.Length - start);
        if (room.Length >= TextBuffer.UsualSize && value.TryFormat(room, out int written, format, provider))
            _length = start + room[..written].Length;
        else
            AppendThroughStack(value, format, provider);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AppendThroughStack(ISpanFormattable value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        Span<char> room = stackalloc char[256];
        int length;
        while (!value.TryFormat(room, out length, format, provider))
            room = new char[2L * room.Length];
        Append(room.Slice(0, length));
    }
}
