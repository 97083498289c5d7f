// The order of side effects in assignments, arguments and concatenation.
using System.Text;
using static System.Console;

int i = 0;
int N() => i++;
int[] a = [0, 0, 0, 0, 0, 0];
a[i++] = a[i++] = i++;
WriteLine(string.Join("", a));
i = 1;
i += i++ + ++i;
WriteLine(i);
void F(int x, int y, int z = 9) => WriteLine($"{x}{y}{z}");
i = 0;
F(z: i++, y: i, x: N());
F(i, i = 5, i);
var s = new S
{
    V = 1
};
WriteLine(s.V + s.Inc() + s.V);
string t = "a";
t += t = "b";
WriteLine(t);
var sb = new StringBuilder("x");
WriteLine("" + sb + sb.Append("y") + sb);
WriteLine($"{sb}{sb.Append('z')}{i}{i++}");
sb.Append($"{sb.Length}{sb.Length}");
WriteLine(sb);
int[] b = a;
a[0] = (a = new int[1])[0] + 3;
WriteLine(b[0] + " " + a[0]);
C c = null;
try
{
    c.X = N();
}
catch (NullReferenceException)
{
    WriteLine(i);
}

try
{
    a[5] += N();
}
catch (IndexOutOfRangeException)
{
    WriteLine(i);
}

try
{
    a[5] = N();
}
catch (IndexOutOfRangeException)
{
    WriteLine(i);
}

try
{
    c.M(N());
}
catch (NullReferenceException)
{
    WriteLine(i);
}

try
{
    c.S.V = N();
}
catch (NullReferenceException)
{
    WriteLine(i);
}

object[] os = new string[1];
try
{
    os[0] += "a";
    os[0] ??= 1;
    WriteLine(os[0]);
    os[0] = 1;
}
catch (ArrayTypeMismatchException)
{
    WriteLine("m");
}

(i, a[i = 0]) = (3, 4);
WriteLine(i + " " + a[0]);
(s, s.V) = (new S { V = 7 }, 8);
WriteLine(s.V);
s = new S
{
    V = s.V + 1,
    W = s.V
};
WriteLine(s.W);
G(in i, i++);
void G(in int x, int y) => WriteLine(x + " " + y);
G(i, i++);
switch (i)
{
    case> 0 when (i = -1) > 0:
        break;
    case> 0:
        WriteLine("still");
        break;
}

struct S
{
    public int V, W;
    public int Inc() => ++V;
}

class C
{
    public int X;
    public S S;
    public void M(int x)
    {
    }
}
