namespace System.Drawing;

public struct Point(int x, int y) : IEquatable<Point>
{
    public static readonly Point Empty;

    public int X { readonly get; set; } = x;
    public int Y { readonly get; set; } = y;
    public readonly bool IsEmpty => this == default;

    public static bool operator ==(Point left, Point right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(Point left, Point right) => !(left == right);

    public static Point operator +(Point pt, Size sz) => new Point(pt.X + sz.Width, pt.Y + sz.Height);

    public static Point operator -(Point pt, Size sz) => new Point(pt.X - sz.Width, pt.Y - sz.Height);

    public static explicit operator Size(Point p) => new Size(p);

    public static implicit operator PointF(Point p) => new PointF(p.X, p.Y);

    public static Point Add(Point pt, Size sz) => pt + sz;

    public static Point Subtract(Point pt, Size sz) => pt - sz;

    public void Offset(int dx, int dy) => this += new Size(dx, dy);

    public void Offset(Point p) => Offset(p.X, p.Y);

    public readonly bool Equals(Point other) => this == other;

    public override readonly bool Equals(object obj) => obj is Point other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => "{X=" + X + ",Y=" + Y + "}";
}
