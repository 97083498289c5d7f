using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Minics;

/// <summary>Formats such as "{0,8:F2}".</summary>
internal static class CompositeFormat
{
    public static string Format(IFormatProvider provider, string format, object[] args)
    {
        StringBuilder text = StringBuilder.Borrow();
        Append(text, provider, format, args);
        return text.ToStringAndReturn();
    }

    public static void Append(StringBuilder text, IFormatProvider provider, string format, object[] args)
    {
        if ((object)format == null || args == null)
            Throw.Null((object)format == null ? nameof(format) : nameof(args));
        ICustomFormatter custom = provider == null ? null : CustomFormatter(provider);
        int at = 0;
        while (at < format._length)
        {
            int start = at;
            while (at < format._length && format[at] is not ('{' or '}'))
                at++;
            text.Append(new ReadOnlySpan<char>(ref Unsafe.Add(ref format._firstChar, start), at - start));
            if (at == format._length)
                break;
            char c = format[at++];
            if (at < format._length && format[at] == c)
                text.Append(format[at++]);
            else if (c == '}')
                Fail(format, at, "Unexpected closing brace without a corresponding opening brace.");
            else
                at = AppendItem(text, provider, custom, format, at, args);
        }
    }

    /// <summary>A hole of an interpolated string. What a custom formatter gives is final, even if it is null.</summary>
    public static string Hole(object value, string format, IFormatProvider provider) =>
        CustomFormatter(provider) is { } custom
            ? custom.Format(format, value, provider)
            : Text(value, format, provider);

    public static string Text(object value, string format, IFormatProvider provider)
    {
        if (value is not IFormattable formattable)
            return value?.ToString();
        return value is IConvertibleValue
            ? formattable.ToString(format, provider)
            : OwnText(formattable, format, provider);
    }

    private static ICustomFormatter CustomFormatter(IFormatProvider provider) =>
        provider.GetFormat(typeof(ICustomFormatter)) as ICustomFormatter;

    /// <summary>.NET formats an item that is aligned to the right with ToString, never with TryFormat.</summary>
    private static string Item(object value, string format, IFormatProvider provider, int width) =>
        width > 0 && value is IFormattable formattable
            ? formattable.ToString(format, provider)
            : Text(value, format, provider);

    /// <summary>TryFormat is preferred, and a program's type may give other text there than from ToString.</summary>
    private static string OwnText(IFormattable value, string format, IFormatProvider provider)
    {
        if (value is not ISpanFormattable formattable)
            return value.ToString(format, provider);
        Span<char> room = stackalloc char[256];
        int length;
        while (!formattable.TryFormat(room, out length, format, provider))
            room = new char[2L * room.Length];
        return new string(room.Slice(0, length));
    }

    private static int AppendItem(
        StringBuilder text, IFormatProvider provider, ICustomFormatter custom, string format, int at, object[] args)
    {
        int index = ReadNumber(format, ref at), width = 0;
        string specifier = null;
        if (Peek(format, at) == ',')
        {
            at++;
            while (Peek(format, at) == ' ')
                at++;
            bool left = format[at] == '-';
            if (left)
                at++;
            width = left ? -ReadNumber(format, ref at) : ReadNumber(format, ref at);
        }
        if (Peek(format, at) == ':')
        {
            int start = ++at;
            while (Peek(format, at) != '}' && format[at] != '{')
                at++;
            specifier = at > start ? format.Substring(start, at - start) : null;
        }
        if (format[at] != '}')
            Fail(format, at, "Format item ends prematurely.");
        if (index >= args.Length)
            throw new FormatException(
                "Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
        if (args[index] is int number && width == 0 && (object)specifier == null && provider == null)
            text.Append(number);
        else
            text.AppendAligned(
                custom?.Format(specifier, args[index], provider) ?? Item(args[index], specifier, provider, width),
                width);
        return at + 1;
    }

    private static int ReadNumber(string format, ref int at)
    {
        int start = at, number = 0;
        while ((uint)(Peek(format, at) - '0') <= 9 && number < 1000000)
            number = 10 * number + format[at++] - '0';
        if (at == start)
            Fail(format, at, "Expected an ASCII digit.");
        while (Peek(format, at) == ' ')
            at++;
        return number;
    }

    private static char Peek(string format, int at)
    {
        if (at >= format._length)
            Fail(format, at, "Format item ends prematurely.");
        return format[at];
    }

    private static void Fail(string format, int at, string reason) =>
        throw new FormatException(
            "Input string was not in a correct format. Failure to parse near offset " + at + ". "
                + (at >= format.Length ? "Format item ends prematurely." : reason));
}
