using System.Runtime.CompilerServices;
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

    public StringBuilder Append(ulong value) => AppendNumber(value, null, null);

    public StringBuilder Append(float value) => AppendNumber(value, null, null);

    public StringBuilder Append(double value) => AppendNumber(value, null, null);

    public StringBuilder Append(decimal value) => AppendNumber(value, null, null);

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
            Append(custom.Format(format, value, provider));
        else if (Intrinsics.Same<T, string>())
            Append(Unsafe.BitCast<T, string>(value));
        else if (Intrinsics.Same<T, char>())
            Append(Unsafe.BitCast<T, char>(value));
        else if (Intrinsics.Same<T, int>() && (object)format == null && provider == null)
            Append((long)Unsafe.BitCast<T, int>(value));
        else if (Intrinsics.Same<T, int>())
            AppendNumber(Unsafe.BitCast<T, int>(value), format, provider);
        else if (Intrinsics.Same<T, long>())
            AppendNumber(Unsafe.BitCast<T, long>(value), format, provider);
        else if (Intrinsics.Same<T, uint>())
            AppendNumber(Unsafe.BitCast<T, uint>(value), format, provider);
        else if (Intrinsics.Same<T, ulong>())
            AppendNumber(Unsafe.BitCast<T, ulong>(value), format, provider);
        else if (Intrinsics.Same<T, byte>())
            AppendNumber(Unsafe.BitCast<T, byte>(value), format, provider);
        else if (Intrinsics.Same<T, double>())
            AppendNumber(Unsafe.BitCast<T, double>(value), format, provider);
        else if (Intrinsics.Same<T, float>())
            AppendNumber(Unsafe.BitCast<T, float>(value), format, provider);
        else if (Intrinsics.Same<T, decimal>())
            AppendNumber(Unsafe.BitCast<T, decimal>(value), format, provider);
        else if ((Intrinsics.IsEnum<T>() || Intrinsics.Same<T, bool>()) && (object)format == null)
            Append(value.ToString());
        else
            AppendObject(value, format, provider);
        if (width != 0)
            Align(start, width);
    }

    /// <summary>TryFormat is preferred, and a program's type may give other text there than from ToString.</summary>
    internal void AppendObject(object value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        if (value is string text)
            Append(text);
        else if (value is int number && format.IsEmpty && provider == null)
            Append((long)number);
        else if (value is ISpanFormattable spanFormattable)
            AppendThroughStack(spanFormattable, format, provider);
        else if (value is IFormattable formattable)
            Append(formattable.ToString(format.IsEmpty ? null : format.ToString(), provider));
        else
            Append(value?.ToString());
    }

    internal void AppendAligned(ReadOnlySpan<char> value, int width)
    {
        int start = _length;
        Append(value).Align(start, width);
    }

    /// <summary>Pads what follows an index: on the left to a positive width, on the right to a negative one.</summary>
    internal void Align(int start, int width)
    {
        int length = _length - start;
        int padding = (width < 0 ? -width : width) - length;
        if (padding <= 0 || length < 0)
            return;
        Append(' ', padding);
        if (width < 0)
            return;
        Span<char> field = new Span<char>(_chars, start, width);
        for (int at = length - 1; at >= 0; at--)
        {
            field[at + padding] = field[at];
            field[at] = ' ';
        }
    }

    /// <summary>One of the library's numbers is written in place, if there is room.</summary>
    private StringBuilder AppendNumber<T>(T value, string format, IFormatProvider provider) where T : ISpanFormattable
    {
        char[] chars = _chars;
        int start = _length;
        if (!value.TryFormat(new Span<char>(chars, start, chars.Length - start), out int written, format, provider))
            return Append(value.ToString(format, provider));
        _length = start + written;
        return this;
    }

    private void AppendThroughStack(ISpanFormattable value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        Span<char> room = stackalloc char[256];
        int length;
        while (!value.TryFormat(room, out length, format, provider))
            room = new char[2L * room.Length];
        Append(room.Slice(0, length));
    }
}
