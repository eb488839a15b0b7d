# Puyo Puyo (Baekjoon 11559)
# Groups of four or more of one colour clear together, then all falls. Count the rounds.

# ......
# ......
# ......
# ......
# ......
# ......
# ......
# ......
# .Y....
# .YG...
# RRYG..
# RRYGG.
# expected 3

field = [list(input()) for _ in range(12)]


def group_at(r, c):
    group = [(r, c)]
    for y, x in group:
        for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= ny < 12 and 0 <= nx < 6 and (ny, nx) not in group:
                if field[ny][nx] == field[r][c]:
                    group.append((ny, nx))
    return group


rounds = 0
while True:
    groups = 0
    for r in range(12):
        for c in range(6):
            if field[r][c] != "." and len(group_at(r, c)) >= 4:
                groups += 1
                for y, x in group_at(r, c):
                    field[y][x] = "."
    if groups == 0:
        break
    rounds += 1
    for _ in range(12):
        for r in range(11):
            for c in range(6):
                if field[r + 1][c] == ".":
                    field[r][c], field[r + 1][c] = ".", field[r][c]
print(rounds)
