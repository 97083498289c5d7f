using System.Collections.Generic;
using System.Numerics;
using Minics.Emit;
using static Minics.Regexes.MatchWriter;

namespace Minics.Regexes;

/// <summary>Writes the code that reads and tests characters.</summary>
internal sealed class CharacterCompiler(MatchWriter writer)
{
    /// <summary>How many characters a scan looks at one by one before it starts a vector search.</summary>
    private const int LongestNearScan = 16;

    private readonly MethodWriter _il = writer.IL;

    /// <summary>The character that was read last.</summary>
    private readonly Operand _char = writer.NewLocal();

    private readonly Operand _stop = writer.NewLocal();

    /// <summary>Whether a class leaves out only a few characters, so that its runs are likely to be long.</summary>
    public static bool IsBroad(CharSet set) => set.Outside is { IsListed: true, Members.Length: <= CharSearch.Few };

    /// <summary>Reads the character that a step from the current position passes over. There must be one.</summary>
    public void Read(int step) => ReadAt(step > 0 ? 0 : -1);

    /// <summary>Matches some nodes that are each one character, and are in the order of the text.</summary>
    public void Match(List<Node> nodes, int first, int count, int step)
    {
        if (count == 1)
        {
            _il.JumpIf(writer.Position, Op.Beq, Edge(step), writer.Fail);
        }
        else
        {
            writer.LoadDistance(writer.Position, Edge(step), step);
            _il.Load(count);
            _il.Branch(Op.Blt, writer.Fail);
        }
        int origin = step > 0 ? 0 : -count;
        for (int i = 0; i < count;)
        {
            int plain = 0;
            while (plain < 4 && i + plain < count && IsPlain(nodes[first + i + plain].Class))
                plain++;
            int width = plain == 4 ? 4 : plain >= 2 ? 2 : 1;
            if (plain > 0)
            {
                MatchTogether(nodes, first + i, width, origin + i);
            }
            else
            {
                ReadAt(origin + i);
                JumpUnlessIn(nodes[first + i].Class, writer.Fail);
            }
            i += width;
        }
        _il.Increase(writer.Position, count * step);
    }

    /// <summary>Tests the character that was read last.</summary>
    public void JumpUnlessIn(CharSet set, Label otherwise)
    {
        var isIn = new Label();
        if (IsSimple(set.Inside))
        {
            JumpIfAmong(set.Inside.Members, isIn);
            _il.Jump(otherwise);
        }
        else if (IsSimple(set.Outside))
        {
            JumpIfAmong(set.Outside.Members, otherwise);
        }
        else
        {
            bool asks = !set.Inside.IsAscii && !set.Outside.IsAscii;
            Label beyond = asks ? new Label() : set.Inside.IsAscii ? otherwise : isIn;
            JumpBeyondAscii(beyond);
            LoadEntry(TableOf(set));
            _il.Branch(Op.Brfalse, otherwise);
            if (asks)
            {
                _il.Jump(isIn);
                _il.Mark(beyond);
                writer.LoadConstant(set);
                _il.Load(_char);
                _il.Emit<CharSet>(Op.Call, nameof(CharSet.ContainsBeyondAscii));
                _il.Branch(Op.Brfalse, otherwise);
            }
        }
        _il.Mark(isIn);
    }

    public void JumpIfIs(char c, Label target) => _il.JumpIf(_char, Op.Beq, c, target);

    public void JumpBeyondAscii(Label target) => _il.JumpIf(_char, Op.Bge, 128, target);

    /// <summary>Pushes what a table has for the character that was read last, which must be of ASCII.</summary>
    public void LoadEntry(char[] table)
    {
        _il.LoadString(new string(table));
        _il.Emit<string>(Op.Ldflda, "_firstChar");
        AddIndex(_char);
        _il.Emit(Op.LdindU2);
    }

    /// <summary>
    /// Sets a local to 1 if a step from the current position passes over part of a word, and else to 0.
    /// </summary>
    public void TestForWord(int step, Operand result)
    {
        var beyond = new Label();
        var done = new Label();
        _il.Assign(result, 0);
        _il.JumpIf(writer.Position, Op.Beq, Edge(step), done);
        Read(step);
        JumpBeyondAscii(beyond);
        LoadEntry(TableOf(Shorthands.Word));
        _il.Store(result);
        _il.Jump(done);
        _il.Mark(beyond);
        _il.Load(_char);
        _il.Emit<CharSet>(Op.Call, writer.Pattern.IsScript ? nameof(CharSet.IsScriptWord) : nameof(CharSet.IsWord));
        _il.Store(result);
        _il.Mark(done);
    }

    /// <summary>Moves the position over the members of a class, as far as a limit that is at most so far off.</summary>
    public void Scan(CharSet set, Operand limit, int furthest, int step)
    {
        if (set.IsEverything)
            _il.Assign(writer.Position, limit);
        else if (furthest <= LongestNearScan)
            ScanNear(set, limit, step, ended: null);
        else if (IsBroad(set))
            SearchFor(set.Outside, limit, step);
        else
            ScanNearAndFar(set, limit, step);
    }

    /// <summary>Moves the position to where the next character may pass a filter, or else to a limit.</summary>
    public void SearchFor(CharFilter filter, Operand limit, int step)
    {
        writer.LoadConstant(new CharSearch(filter));
        _il.Load(Text);
        _il.Load(writer.Position);
        _il.Load(limit);
        _il.Emit<CharSearch>(Op.Call, step > 0 ? nameof(CharSearch.Advance) : nameof(CharSearch.Retreat));
        _il.Store(writer.Position);
    }

    /// <summary>
    /// Sets a local to the position that is a distance on from the current one, or to a limit before that.
    /// </summary>
    public void SetBound(Operand bound, int distance, Operand limit, int step)
    {
        var done = new Label();
        _il.Assign(bound, limit);
        writer.LoadDistance(writer.Position, limit, step);
        _il.Load(distance);
        _il.Branch(Op.Ble, done);
        _il.Assign(bound, writer.Position, Op.Add, distance * step);
        _il.Mark(done);
    }

    /// <summary>
    /// Whether a class is one character, or two that differ in one bit, as the cases of most letters do.
    /// </summary>
    private static bool IsPlain(CharSet set) =>
        set.Inside is { IsListed: true, Members: { Length: 1 or 2 } members }
        && BitOperations.PopCount((uint)(members[0] ^ members[^1])) <= 1;

    private static bool IsSimple(CharFilter filter) =>
        filter.IsListed && (filter.Members.Length <= 2 || IsRange(filter.Members));

    private static bool IsRange(string members)
    {
        for (int i = 1; i < members.Length; i++)
        {
            if (members[i] != members[0] + i)
                return false;
        }
        return true;
    }

    private static char[] TableOf(CharSet set)
    {
        char[] table = new char[128];
        for (int c = 0; c < table.Length; c++)
            table[c] = (char)((c < 64 ? set.Low : set.High) >> c & 1);
        return table;
    }

    private void JumpIfAmong(string members, Label target)
    {
        if (members.Length > 1 && IsRange(members))
        {
            _il.Load(_char, Op.Sub, members[0]);
            _il.Load(members.Length - 1);
            _il.Branch(Op.BleUn, target);
            return;
        }
        foreach (char member in members)
            JumpIfIs(member, target);
    }

    /// <summary>Matches one, two or four plain classes with one load.</summary>
    private void MatchTogether(List<Node> nodes, int first, int width, int offset)
    {
        long expected = 0;
        long ignored = 0;
        for (int i = 0; i < width; i++)
        {
            string members = nodes[first + i].Class.Inside.Members;
            expected |= (long)(members[0] | members[^1]) << (16 * i);
            ignored |= (long)(members[0] ^ members[^1]) << (16 * i);
        }
        LoadAddress(offset);
        _il.Emit(width == 4 ? Op.LdindI8 : width == 2 ? Op.LdindI4 : Op.LdindU2);
        if (ignored != 0)
        {
            LoadBits(ignored, width);
            _il.Emit(Op.Or);
        }
        LoadBits(expected, width);
        _il.Branch(Op.BneUn, writer.Fail);
    }

    private void LoadBits(long bits, int width)
    {
        if (width == 4)
            _il.LoadLong(bits);
        else
            _il.Load((int)bits);
    }

    private void ReadAt(int offset)
    {
        LoadAddress(offset);
        _il.Emit(Op.LdindU2);
        _il.Store(_char);
    }

    private void LoadAddress(int offset)
    {
        _il.Load(Text);
        AddIndex(writer.Position);
        if (offset == 0)
            return;
        _il.Load(offset * sizeof(char));
        _il.Emit(Op.Add);
    }

    /// <summary>Moves the address on the stack on by a number of characters.</summary>
    private void AddIndex(Operand index)
    {
        _il.Load(index);
        _il.Emit(Op.ConvU);
        _il.Load(1);
        _il.Emit(Op.Shl);
        _il.Emit(Op.Add);
    }

    /// <summary>At a character that is no member it jumps to `ended`, if there is one.</summary>
    private void ScanNear(CharSet set, Operand limit, int step, Label ended)
    {
        var reached = new Label();
        Label top = _il.Mark(new Label());
        _il.JumpIf(writer.Position, Op.Beq, limit, reached);
        Read(step);
        JumpUnlessIn(set, ended ?? reached);
        _il.Increase(writer.Position, step);
        _il.Jump(top);
        _il.Mark(reached);
    }

    /// <summary>The vector search may stop early, so the two take turns.</summary>
    private void ScanNearAndFar(CharSet set, Operand limit, int step)
    {
        var done = new Label();
        Label top = _il.Mark(new Label());
        SetBound(_stop, LongestNearScan, limit, step);
        ScanNear(set, _stop, step, done);
        _il.JumpIf(writer.Position, Op.Beq, limit, done);
        SearchFor(set.Outside, limit, step);
        _il.Jump(top);
        _il.Mark(done);
    }
}
