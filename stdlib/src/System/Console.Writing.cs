using System.IO;
using Minics;
using Minics.IO;

namespace System;

/// <summary>A writer that has replaced the console's is given each value as it is, to format in its own way.</summary>
public static partial class Console
{
    public static void WriteLine()
    {
        if (s_out == null)
            WriteLine("");
        else
            s_out.WriteLine();
    }

    public static void Write(string value)
    {
        if (s_out != null)
            s_out.Write(value);
        else if (Terminal.Write(Terminal.Output, value, false) is not 0 and var status)
            AfterRefusal(status).Write(value);
    }

    public static void Write(bool value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(char value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(int value)
    {
        if (s_out == null)
            Write(Integers.Signed(value));
        else
            s_out.Write(value);
    }

    public static void Write(uint value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(long value)
    {
        if (s_out == null)
            Write(Integers.Signed(value));
        else
            s_out.Write(value);
    }

    public static void Write(ulong value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(float value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(double value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(decimal value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(ReadOnlySpan<char> value)
    {
        if (s_out == null)
            Write(value.ToString());
        else
            s_out.Write(value);
    }

    public static void Write(object value)
    {
        if (s_out == null)
            Write(Text(value));
        else
            s_out.Write(value);
    }

    public static void Write(char[] buffer)
    {
        if (s_out == null)
            Write(new string(buffer));
        else
            s_out.Write(buffer);
    }

    public static void Write(char[] buffer, int index, int count)
    {
        if (s_out == null)
            Write(StreamErrors.CheckedPart(buffer, index, count).ToString());
        else
            s_out.Write(buffer, index, count);
    }

    public static void Write(string format, object arg0)
    {
        if (s_out == null)
            Write(CompositeFormat.Format(null, format, [arg0]));
        else
            s_out.Write(format, arg0);
    }

    public static void Write(string format, object arg0, object arg1)
    {
        if (s_out == null)
            Write(CompositeFormat.Format(null, format, [arg0, arg1]));
        else
            s_out.Write(format, arg0, arg1);
    }

    public static void Write(string format, object arg0, object arg1, object arg2)
    {
        if (s_out == null)
            Write(CompositeFormat.Format(null, format, [arg0, arg1, arg2]));
        else
            s_out.Write(format, arg0, arg1, arg2);
    }

    public static void Write(string format, params ReadOnlySpan<object> arg)
    {
        if (s_out == null)
            Write(CompositeFormat.Format(null, format, arg.ToArray()));
        else
            s_out.Write(format, arg);
    }

    public static void Write(string format, params object[] arg)
    {
        if (arg == null)
            Write(format, null, null);
        else if (s_out == null)
            Write(CompositeFormat.Format(null, format, arg));
        else
            s_out.Write(format, arg);
    }

    public static void WriteLine(string value)
    {
        if (s_out != null)
            s_out.WriteLine(value);
        else if (Terminal.Write(Terminal.Output, value, true) is not 0 and var status)
            AfterRefusal(status).WriteLine(value);
    }

    public static void WriteLine(bool value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(char value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(int value)
    {
        if (s_out == null)
            WriteLine(Integers.Signed(value));
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(uint value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(long value)
    {
        if (s_out == null)
            WriteLine(Integers.Signed(value));
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(ulong value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(float value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(double value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(decimal value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(ReadOnlySpan<char> value)
    {
        if (s_out == null)
            WriteLine(value.ToString());
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(object value)
    {
        if (s_out == null)
            WriteLine(Text(value));
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(char[] buffer)
    {
        if (s_out == null)
            WriteLine(new string(buffer));
        else
            s_out.WriteLine(buffer);
    }

    public static void WriteLine(char[] buffer, int index, int count)
    {
        if (s_out == null)
            WriteLine(StreamErrors.CheckedPart(buffer, index, count).ToString());
        else
            s_out.WriteLine(buffer, index, count);
    }

    public static void WriteLine(string format, object arg0)
    {
        if (s_out == null)
            WriteLine(CompositeFormat.Format(null, format, [arg0]));
        else
            s_out.WriteLine(format, arg0);
    }

    public static void WriteLine(string format, object arg0, object arg1)
    {
        if (s_out == null)
            WriteLine(CompositeFormat.Format(null, format, [arg0, arg1]));
        else
            s_out.WriteLine(format, arg0, arg1);
    }

    public static void WriteLine(string format, object arg0, object arg1, object arg2)
    {
        if (s_out == null)
            WriteLine(CompositeFormat.Format(null, format, [arg0, arg1, arg2]));
        else
            s_out.WriteLine(format, arg0, arg1, arg2);
    }

    public static void WriteLine(string format, params ReadOnlySpan<object> arg)
    {
        if (s_out == null)
            WriteLine(CompositeFormat.Format(null, format, arg.ToArray()));
        else
            s_out.WriteLine(format, arg);
    }

    public static void WriteLine(string format, params object[] arg)
    {
        if (arg == null)
            WriteLine(format, null, null);
        else if (s_out == null)
            WriteLine(CompositeFormat.Format(null, format, arg));
        else
            s_out.WriteLine(format, arg);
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
