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

    public StringBuilder Append(ulong value) => Append(value.ToString());

    public StringBuilder Append(float value) => Append(value.ToString());

    public StringBuilder Append(double value) => Append(value.ToString());

    public StringBuilder Append(decimal value) => Append(value.ToString());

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

    /// <summary>Pads on the left to a positive width, and on the right to a negative one.</summary>
    internal void AppendAligned(string value, int width)
    {
        int length = (object)value == null ? 0 : value._length;
        int padding = (width < 0 ? -width : width) - length;
        if (padding > 0 && width > 0)
            Append(' ', padding);
        Append(value);
        if (padding > 0 && width < 0)
            Append(' ', padding);
    }

    /// <summary>Appends a hole of an interpolated string.</summary>
    internal void AppendHole<T>(T value, int width, string format, IFormatProvider provider)
    {
        if (provider != null)
            AppendAligned(CompositeFormat.Hole(value, format, provider), width);
        else if (Intrinsics.Same<T, int>() && width == 0 && (object)format == null)
            Append((long)Unsafe.BitCast<T, int>(value));
        else if (Intrinsics.Same<T, long>() && width == 0 && (object)format == null)
            Append(Unsafe.BitCast<T, long>(value));
        else if (Intrinsics.IsValueType<T>() && Intrinsics.Is<T, IConvertibleValue>() && (object)format == null)
            AppendAligned(value.ToString(), width);
        else
            AppendAligned(CompositeFormat.Text(value, format, null), width);
    }
}
