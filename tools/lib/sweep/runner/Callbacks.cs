using System.Text;

namespace Sweep;

/// What the sample delegates do.
public static class Callbacks
{
    const int MostLogged = 1000;

    static readonly StringBuilder s_log = new();

    /// An action has no result, so its effect is that its arguments are seen.
    public static void Log(string arguments)
    {
        lock (s_log)
        {
            if (s_log.Length < MostLogged) s_log.Append('(').Append(arguments).Append(')');
        }
    }

    /// A function chooses its result by its arguments' text, in the same way on every runtime.
    public static int Choose(string arguments, int choices)
    {
        uint digest = 0;
        foreach (char unit in arguments) digest = (digest * 31 + unit) % 65521;
        return (int)(digest % choices);
    }

    internal static string Take()
    {
        lock (s_log)
        {
            string text = s_log.ToString();
            s_log.Clear();
            return text;
        }
    }
}
