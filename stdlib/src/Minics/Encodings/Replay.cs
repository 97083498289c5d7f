using System;

namespace Minics.Encodings;

/// <summary>The text that a fallback buffer hands out, a character at a time.</summary>
internal struct Replay
{
    private string _text;

    /// <summary>One past the length, once the end has been read.</summary>
    private int _next;

    public readonly int Remaining => Math.Max((_text?.Length ?? 0) - _next, 0);

    /// <summary>Whether there is anything to hand out.</summary>
    public bool Start(string text, string parameter)
    {
        if (Remaining > 0)
            throw new ArgumentException("Recursive fallback not allowed.", parameter);
        _text = text;
        _next = 0;
        return text != "";
    }

    public char Next()
    {
        if (Remaining > 0)
            return _text[_next++];
        _next = (_text?.Length ?? 0) + 1;
        return '\0';
    }

    public bool MoveBack()
    {
        bool canMove = _text != null && _next > 0 && _next <= _text.Length;
        _next -= canMove ? 1 : 0;
        return canMove;
    }
}
