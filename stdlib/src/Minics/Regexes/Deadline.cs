using System;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>When a search must give up.</summary>
internal readonly struct Deadline(Regex regex)
{
    private readonly long _due = regex.MatchTimeout.Ticks < 0
        ? long.MaxValue
        : Environment.TickCount64 + regex.MatchTimeout.Ticks / TimeSpan.TicksPerMillisecond;

    public void Check(string text)
    {
        if (_due != long.MaxValue && Environment.TickCount64 > _due)
            throw new RegexMatchTimeoutException(text, regex.ToString(), regex.MatchTimeout);
    }
}
