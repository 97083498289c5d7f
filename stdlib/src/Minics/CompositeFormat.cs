using System;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace Minics;

/// <summary>Formats such as "{0,8:F2}".</summary>
internal static class CompositeFormat
{
    /// <summary>A literal is searched a character at a time this far, which most are no longer than.</summary>
    private const int ShortLiteral = 32;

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
                at = at - start < ShortLiteral ? at + 1 : NextBrace(format, at);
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

    public static ICustomFormatter CustomFormatter(IFormatProvider provider) =>
        CultureInfo.Underived(provider) != null
            ? null
            : provider.GetFormat(typeof(ICustomFormatter)) as ICustomFormatter;

    private static int AppendItem(
        StringBuilder text, IFormatProvider provider, ICustomFormatter custom, string format, int at, object[] args)
    {
        int index = ReadNumber(format, ref at), width = 0;
        ReadOnlySpan<char> specifier = default;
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
            specifier = new ReadOnlySpan<char>(ref Unsafe.Add(ref format._firstChar, start), at - start);
        }
        if (format[at] != '}')
            Fail(format, at, "Format item ends prematurely.");
        if (index >= args.Length)
            throw new FormatException(
                "Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
        object value = args[index];
        if (custom?.Format(Text(specifier), value, provider) is string chosen)
            text.AppendAligned(chosen, width);
        else if (width > 0 && value is not IConvertibleValue && value is IFormattable formattable)
            text.AppendAligned(formattable.ToString(Text(specifier), provider), width); // Never with TryFormat, on .NET.
        else
            text.Align(text.AppendObject(value, specifier, provider), width);
        return at + 1;
    }

    private static int NextBrace(string format, int at) =>
        format.AsSpan(at).IndexOfAny('{', '}') is >= 0 and int length ? at + length : format.Length;

    private static string Text(ReadOnlySpan<char> specifier) => specifier.IsEmpty ? null : specifier.ToString();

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
