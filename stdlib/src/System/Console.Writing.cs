using System.IO;
using Minics;
using Minics.IO;

namespace System;

/// <summary>A writer that has replaced the console's is given each value as it is, to format in its own way.</summary>
public static partial class Console
{
    public static void WriteLine()
    {
        if (s_out is { } writer)
            writer.WriteLine();
        else
            WriteLine("");
    }

    public static void Write(string value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else if (Terminal.Print(value, false) is not 0 and var status)
            AfterRefusal(status).Write(value);
    }

    public static void Write(bool value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(char value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(int value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(Integers.Signed(value));
    }

    public static void Write(uint value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(long value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(Integers.Signed(value));
    }

    public static void Write(ulong value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(float value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(double value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(decimal value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(ReadOnlySpan<char> value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(value.ToString());
    }

    public static void Write(object value)
    {
        if (s_out is { } writer)
            writer.Write(value);
        else
            Write(Text(value));
    }

    public static void Write(char[] buffer)
    {
        if (s_out is { } writer)
            writer.Write(buffer);
        else
            Write(new string(buffer));
    }

    public static void Write(char[] buffer, int index, int count)
    {
        if (s_out is { } writer)
            writer.Write(buffer, index, count);
        else
            Write(StreamErrors.CheckedPart(buffer, index, count).ToString());
    }

    public static void Write(string format, object arg0)
    {
        if (s_out is { } writer)
            writer.Write(format, arg0);
        else
            Write(CompositeFormat.Format(null, format, [arg0]));
    }

    public static void Write(string format, object arg0, object arg1)
    {
        if (s_out is { } writer)
            writer.Write(format, arg0, arg1);
        else
            Write(CompositeFormat.Format(null, format, [arg0, arg1]));
    }

    public static void Write(string format, object arg0, object arg1, object arg2)
    {
        if (s_out is { } writer)
            writer.Write(format, arg0, arg1, arg2);
        else
            Write(CompositeFormat.Format(null, format, [arg0, arg1, arg2]));
    }

    public static void Write(string format, params ReadOnlySpan<object> arg)
    {
        if (s_out is { } writer)
            writer.Write(format, arg);
        else
            Write(CompositeFormat.Format(null, format, arg.ToArray()));
    }

    public static void Write(string format, params object[] arg)
    {
        if (arg == null)
            Write(format, null, null);
        else if (s_out is { } writer)
            writer.Write(format, arg);
        else
            Write(CompositeFormat.Format(null, format, arg));
    }

    public static void WriteLine(string value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else if (Terminal.Print(value, true) is not 0 and var status)
            AfterRefusal(status).WriteLine(value);
    }

    public static void WriteLine(bool value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(char value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(int value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(Integers.Signed(value));
    }

    public static void WriteLine(uint value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(long value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(Integers.Signed(value));
    }

    public static void WriteLine(ulong value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(float value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(double value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(decimal value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(ReadOnlySpan<char> value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(value.ToString());
    }

    public static void WriteLine(object value)
    {
        if (s_out is { } writer)
            writer.WriteLine(value);
        else
            WriteLine(Text(value));
    }

    public static void WriteLine(char[] buffer)
    {
        if (s_out is { } writer)
            writer.WriteLine(buffer);
        else
            WriteLine(new string(buffer));
    }

    public static void WriteLine(char[] buffer, int index, int count)
    {
        if (s_out is { } writer)
            writer.WriteLine(buffer, index, count);
        else
            WriteLine(StreamErrors.CheckedPart(buffer, index, count).ToString());
    }

    public static void WriteLine(string format, object arg0)
    {
        if (s_out is { } writer)
            writer.WriteLine(format, arg0);
        else
            WriteLine(CompositeFormat.Format(null, format, [arg0]));
    }

    public static void WriteLine(string format, object arg0, object arg1)
    {
        if (s_out is { } writer)
            writer.WriteLine(format, arg0, arg1);
        else
            WriteLine(CompositeFormat.Format(null, format, [arg0, arg1]));
    }

    public static void WriteLine(string format, object arg0, object arg1, object arg2)
    {
        if (s_out is { } writer)
            writer.WriteLine(format, arg0, arg1, arg2);
        else
            WriteLine(CompositeFormat.Format(null, format, [arg0, arg1, arg2]));
    }

    public static void WriteLine(string format, params ReadOnlySpan<object> arg)
    {
        if (s_out is { } writer)
            writer.WriteLine(format, arg);
        else
            WriteLine(CompositeFormat.Format(null, format, arg.ToArray()));
    }

    public static void WriteLine(string format, params object[] arg)
    {
        if (arg == null)
            WriteLine(format, null, null);
        else if (s_out is { } writer)
            writer.WriteLine(format, arg);
        else
            WriteLine(CompositeFormat.Format(null, format, arg));
    }

    /// <summary>Throws if a write failed. Otherwise it needs another encoding, and so a writer.</summary>
    private static TextWriter AfterRefusal(int status)
    {
        Terminal.Check(status);
        return Out;
    }

    private static string Text(object value) =>
        !(value is IConvertibleValue) && value is IFormattable formattable
            ? formattable.ToString(null, null)
            : value?.ToString();
}
