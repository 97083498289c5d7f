// A stack machine that counts the steps of Collatz sequences.
const int Push = 0, Load = 1, Store = 2, Add = 3, Multiply = 4, And = 5, Halve = 6, Jump = 7, JumpIfZero = 8, Halt = 9;
int[] code =
[
    Load, 0, Push, -1, Add, JumpIfZero, 40,
    Load, 1, Push, 1, Add, Store, 1,
    Load, 0, Push, 1, And, JumpIfZero, 33,
    Load, 0, Push, 3, Multiply, Push, 1, Add, Store, 0, Jump, 0,
    Load, 0, Halve, Store, 0, Jump, 0,
    Halt,
];
var stack = new long[16];
var variables = new long[2];
for (int start = 1; start < 120_000; start++)
{
    variables[0] = start;
    Run(code, stack, variables);
}
Console.WriteLine(variables[1]);

static void Run(int[] code, long[] stack, long[] variables)
{
    int at = 0, top = -1;
    while (true)
    {
        switch (code[at++])
        {
            case Push: stack[++top] = code[at++]; break;
            case Load: stack[++top] = variables[code[at++]]; break;
            case Store: variables[code[at++]] = stack[top--]; break;
            case Add: top--; stack[top] += stack[top + 1]; break;
            case Multiply: top--; stack[top] *= stack[top + 1]; break;
            case And: top--; stack[top] &= stack[top + 1]; break;
            case Halve: stack[top] >>= 1; break;
            case Jump: at = code[at]; break;
            case JumpIfZero: at = stack[top--] == 0 ? code[at] : at + 1; break;
            default: return;
        }
    }
}
