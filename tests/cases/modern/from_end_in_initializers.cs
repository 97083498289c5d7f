// `^i` in initialisers and assignments reads the length once.
using static System.Console;

var c = new C
{
    A =
    {
        [^1] = 5,
        [0] = 2
    },
    L =
    {
        [^1] = 3
    }
};
WriteLine(c.A[2] + c.L[0]);
var d = new D
{
    [^1] =
    {
        X = 1,
        Y = 2
    }
};
var e = new D();
e[^1].X++;
var l = new List<int>
{
    1,
    2,
    3
};
l[^1] += 2;
l[^2]++;
(l[0], l[^1]) = (l[^1], l[0]);
WriteLine(string.Join(",", l[1..]));
Index i = ^1;
Range r = 1..;
WriteLine($"{i} {r} {..} {l[i]} {"abc"[r]}");
int? n = null;
WriteLine(^n);
Span<int> s = c.A;
s[^1]++;
ref int p = ref s[^1];
s[..2][^1] = 4;
WriteLine(p + c.A[1]);
class C
{
    public int[] A = new int[3];
    public List<int> L = [1];
}

class Q
{
    public int X, Y;
}

class D
{
    public int Length
    {
        get
        {
            Write("L");
            return 3;
        }
    }

    public Q this[int i]
    {
        get
        {
            Write(i);
            return new();
        }
    }
}
