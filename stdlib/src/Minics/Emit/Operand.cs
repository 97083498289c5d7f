namespace Minics.Emit;

/// <summary>An argument, a local or a constant: what one instruction loads.</summary>
internal readonly struct Operand(Op load, int number)
{
    public readonly Op Load = load;
    public readonly int Number = number;

    public static Operand Argument(int index) => new Operand(Op.Ldarg, index);

    public static implicit operator Operand(int constant) => new Operand(Op.LdcI4, constant);
}
