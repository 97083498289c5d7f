using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics.Regexes;

/// <summary>
/// A deterministic automaton that is built as the text calls for it.
///
/// A state is the side that has been passed, and the states of Thompson's automaton that the last character led to, in
/// order. Anchors need the next character too, so a move first follows the ways that take nothing, then notes whether
/// the pattern has matched, and then takes the character.
///
/// Going forward, a new way starts at each position until one matches, and a match drops the ways that are worse than
/// it. So the last match noted is the one that backtracking finds. Going backward, all ways start at once and none is
/// dropped, so the last is the longest.
///
/// A full table is emptied. A character then costs no more than it does in Pike's machine.
/// </summary>
internal sealed class Dfa
{
    /// <summary>A move is the offset of a state's row in the table, and these flags.</summary>
    private const int Unknown = 0;

    private const int Matched = 1 << 31;
    private const int Dead = 1 << 30;
    private const int RowMask = Dead - 1;

    /// <summary>The most cells in the table and characters in the keys, together.</summary>
    private const int Capacity = 1 << 20;

    /// <summary>How far it goes between two looks at the clock.</summary>
    private const int CharactersPerCheck = 1 << 16;

    private readonly int _step;
    private readonly State _start;
    private readonly Alphabet _alphabet;
    private readonly Closure _closure = new Closure();

    /// <summary>The Character states that have been reached, each at its Number.</summary>
    private readonly List<State> _numbered = [null];

    /// <summary>
    /// A state's key is its side, whether a way starts there, and the numbers of the characters just taken.
    /// </summary>
    private readonly Dictionary<string, int> _rows = new Dictionary<string, int>();

    private readonly List<string> _keys = new List<string>();

    /// <summary>The row of the first state, for each side.</summary>
    private readonly int[] _firstRows = new int[(int)Side.Other + 1];

    private int[] _moves = [];
    private int _rowSize = 16;
    private int _size;

    public Dfa(Node root, int step)
    {
        _step = step;
        _start = Automaton.Of(root, step);
        _alphabet = new Alphabet(root);
        Clear();
    }

    /// <summary>Where the last match noted on the way from a position to a limit ends, or -1.</summary>
    public int Run(ref Search search, int position, int limit)
    {
        int found = -1;
        int length = search.Text.Length;
        int stops = search.Needs == Needs.Existence ? Dead | Matched : Dead;
        int row = FirstRow(search.SideAt(_step > 0 ? position - 1 : position));
        while (true)
        {
            // The text's last character may be a symbol of its own.
            int room = _step > 0 ? Math.Min(limit, length - 1) - position : position == length ? 0 : position - limit;
            if (room > 0)
            {
                ref char next = ref Unsafe.Add(ref search.Text._reference, _step > 0 ? position : position - 1);
                int count = Math.Min(room, CharactersPerCheck);
                (row, int left, int leftAtMatch) = Sprint(ref next, count, row, stops);
                found = leftAtMatch > 0 ? position + (count - leftAtMatch) * _step : found;
                position += (count - left) * _step;
            }
            search.CheckDeadline();
            int move = Move(row, ref search, _step > 0 ? position : position - 1);
            if ((move & Matched) != 0)
                found = position;
            if (position == limit || (move & stops) != 0)
                return found;
            row = move & RowMask;
            position += _step;
        }
    }

    /// <summary>
    /// Makes up to so many moves, while they are known and have none of the flags that stop it. Gives how many were
    /// left at the end, and at the last match or else zero. It checks no index, so that it needs few registers.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private (int Row, int Left, int LeftAtMatch) Sprint(ref char next, int left, int row, int stops)
    {
        ref int moves = ref _moves[0];
        ref int[] pages = ref _alphabet.Pages[0];
        nint step = _step;
        int leftAtMatch = 0;
        for (; left > 0; left--)
        {
            ref int page = ref MemoryMarshal.GetArrayDataReference(Unsafe.Add(ref pages, (nint)(next >> 8)));
            int move = Unsafe.Add(ref moves, (nint)(uint)(row + Unsafe.Add(ref page, (nint)(byte)next)));
            if (move == Unknown || (move & stops) != 0)
                break;
            leftAtMatch = move < 0 ? left : leftAtMatch;
            row = move & RowMask;
            next = ref Unsafe.Add(ref next, step);
        }
        return (row, left, leftAtMatch);
    }

    private int FirstRow(Side side)
    {
        if (_firstRows[(int)side] == Unknown)
        {
            int row = RowOf(new string([(char)side, '\u0001']));
            _firstRows[(int)side] = row;
        }
        return _firstRows[(int)side];
    }

    /// <summary>The move over the character at an index, which may lie outside the text.</summary>
    private int Move(int row, ref Search search, int index)
    {
        Side side = search.SideAt(index);
        char c = side == Side.Edge ? '\0' : search.Text[index];
        int symbol = side == Side.Edge ? Alphabet.Edge
            : side == Side.LastNewline ? Alphabet.LastNewline
            : _alphabet.SymbolOf(c);
        if (symbol < _rowSize && _moves[row + symbol] != Unknown)
            return _moves[row + symbol];
        string key = _keys[row / _rowSize];
        if (symbol >= _rowSize || _size > Capacity)
        {
            Clear();
            row = RowOf(key);
        }
        int move = WorkOutMove(key, side, c);
        return _moves[row + symbol] = move;
    }

    private int WorkOutMove(string key, Side side, char c)
    {
        var passed = (Side)key[0];
        bool starts = key[1] != 0;
        _closure.Begin(_step > 0 ? passed : side, _step > 0 ? side : passed, position: -1);
        for (int i = 2; i < key.Length; i++)
            _closure.Follow(_numbered[key[i]].Next, null);
        if (starts)
            _closure.Follow(_start, null);
        char[] next = new char[2 + _closure.Count];
        int length = 2;
        int flags = 0;
        for (int i = 0; i < _closure.Count && !(flags == Matched && _step > 0); i++)
        {
            State state = _closure.Reached[i].State;
            if (state.Kind == StateKind.Accept)
                flags = Matched;
            else if (side != Side.Edge && state.Takes(c))
                next[length++] = NumberOf(state);
        }
        starts &= _step > 0 && flags != Matched;
        next[0] = (char)side;
        next[1] = (char)(starts ? 1 : 0);
        return flags | (length == 2 && !starts ? Dead : RowOf(new string(next, 0, length)));
    }

    /// <summary>LinearPatterns keeps the numbers within a `char`.</summary>
    private char NumberOf(State state)
    {
        if (state.Number == 0)
        {
            state.Number = _numbered.Count;
            _numbered.Add(state);
        }
        return (char)state.Number;
    }

    private int RowOf(string key)
    {
        if (_rows.TryGetValue(key, out int row))
            return row;
        row = _keys.Count * _rowSize;
        if (row + _rowSize > _moves.Length)
            _moves = Workspace.Doubled(_moves, row);
        _keys.Add(key);
        _rows.Add(key, row);
        _size += _rowSize + key.Length;
        return row;
    }

    /// <summary>Forgets every state, and makes room for the symbols. No state has the first row.</summary>
    private void Clear()
    {
        while (_rowSize < _alphabet.Count)
            _rowSize *= 2;
        _moves = new int[4 * _rowSize];
        _size = 0;
        _rows.Clear();
        _keys.Clear();
        _keys.Add(null);
        Array.Clear(_firstRows);
    }
}
