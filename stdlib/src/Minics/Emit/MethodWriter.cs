using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics.Emit;

/// <summary>Writes the IL of a method, and makes a delegate that runs it.</summary>
internal sealed class MethodWriter
{
    private const int LiteralTokens = 0x70 << 24;

    private readonly List<string> _literals = new List<string>();
    private byte[] _code = new byte[1024];
    private nint[] _localTypes = new nint[16];
    private int _localCount;

    /// <summary>The last jump written.</summary>
    private Displacement _displacements;

    /// <summary>In bytes.</summary>
    public int Length { get; private set; }

    public Operand NewLocal<T>()
    {
        if (_localCount == _localTypes.Length)
            _localTypes = Blocks.Resized(_localTypes, _localCount, 2 * _localCount);
        _localTypes[_localCount] = Intrinsics.HandleOf<T>();
        return new Operand(Op.Ldloc, _localCount++);
    }

    public void Emit(Op op)
    {
        if ((int)op > byte.MaxValue)
            Write((int)op >> 8, size: 1);
        Write((int)op, size: 1);
    }

    /// <summary>An instruction that names a method or a field. A method must have no overloads.</summary>
    public void Emit<TOwner>(Op op, string member) where TOwner : allows ref struct
    {
        Emit(op);
        Write(DynamicCode.MemberToken(Intrinsics.HandleOf<TOwner>(), member), size: 4);
    }

    public void Load(Operand operand)
    {
        Emit(operand.Load);
        Write(operand.Number, size: operand.Load == Op.LdcI4 ? 4 : 2);
    }

    public void LoadLong(long constant)
    {
        Emit(Op.LdcI8);
        Write(constant, size: 8);
    }

    public void LoadString(string literal)
    {
        Emit(Op.Ldstr);
        Write(LiteralTokens | _literals.Count, size: 4);
        _literals.Add(literal);
    }

    /// <summary>Pushes the result of a binary operation.</summary>
    public void Load(Operand left, Op op, Operand right)
    {
        Load(left);
        Load(right);
        Emit(op);
    }

    public void Store(Operand variable)
    {
        Emit(variable.Load == Op.Ldarg ? Op.Starg : Op.Stloc);
        Write(variable.Number, size: 2);
    }

    public void Assign(Operand variable, Operand value)
    {
        Load(value);
        Store(variable);
    }

    public void Assign(Operand variable, Operand left, Op op, Operand right)
    {
        Load(left, op, right);
        Store(variable);
    }

    public void Increase(Operand variable, Operand amount) => Assign(variable, variable, Op.Add, amount);

    public void Return(Operand value)
    {
        Load(value);
        Emit(Op.Ret);
    }

    /// <summary>Puts a label at the next instruction.</summary>
    public Label Mark(Label label)
    {
        label.Offset = Length;
        return label;
    }

    public void Jump(Label target) => Branch(Op.Br, target);

    public void Branch(Op branch, Label target)
    {
        Emit(branch);
        WriteDisplacement(target, Length + 4);
    }

    public void JumpIf(Operand left, Op branch, Operand right, Label target)
    {
        Load(left);
        Load(right);
        Branch(branch, target);
    }

    /// <summary>Jumps by the index on the stack, and goes on if that is out of range.</summary>
    public void Switch(Label[] targets)
    {
        Emit(Op.Switch);
        Write(targets.Length, size: 4);
        int end = Length + 4 * targets.Length;
        foreach (Label target in targets)
            WriteDisplacement(target, end);
    }

    /// <summary>The method's first argument is the target, and the delegate's follow.</summary>
    public TDelegate CreateDelegate<TDelegate>(nint owner, string name, object target) where TDelegate : Delegate
    {
        for (Displacement jump = _displacements; jump != null; jump = jump.Previous)
            Unsafe.WriteUnaligned(ref _code[jump.Place], jump.Target.Offset - jump.Origin);
        int[] literalEnds = new int[_literals.Count];
        for (int i = 0, end = 0; i < literalEnds.Length; i++)
            literalEnds[i] = end += _literals[i].Length;
        nint type = Intrinsics.HandleOf<TDelegate>();
        nint code = DynamicCode.Define(
            ref _code[0], Length, ref _localTypes[0], _localCount,
            ref MemoryMarshal.GetArrayDataReference(literalEnds), literalEnds.Length,
            string.Concat(_literals.ToArray()), owner, name, type, Intrinsics.TypeOf(target));
        var result = (TDelegate)Heap.NewObject(type) ?? throw new OutOfMemoryException();
        result._target = result._callTarget = target;
        result._code = result._callCode = code;
        return result;
    }

    private void WriteDisplacement(Label target, int origin)
    {
        _displacements = new Displacement(Length, origin, target, _displacements);
        Write(0, size: 4);
    }

    /// <summary>Writes the low bytes of a value.</summary>
    private void Write(long value, int size)
    {
        if (_code.Length - Length < sizeof(long))
            _code = Blocks.Resized(_code, Length, 2 * _code.Length);
        Unsafe.WriteUnaligned(ref _code[Length], value);
        Length += size;
    }

    /// <summary>The operand of a jump, which is filled in once every label has its place.</summary>
    private sealed class Displacement(int place, int origin, Label target, Displacement previous)
    {
        public readonly int Place = place;
        public readonly int Origin = origin;
        public readonly Label Target = target;
        public readonly Displacement Previous = previous;
    }
}
