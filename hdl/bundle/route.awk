# Reads the log of nextpnr-ecp5. It prints the figures, and writes them to the file that `json` names.

# The number before the slash, in a line such as "Info:  Total LUT4s:  7925/83640  9%".
function used(line) {
  sub(/\/.*/, "", line)
  sub(/.*:/, "", line)
  return line + 0
}

function quoted(text) {
  gsub(/["\\]/, "\\\\&", text)
  return "\"" text "\""
}

/Total LUT4s:/ { luts = used($0) }
/RAM LUTs:/ { ram_luts = used($0) }
/Total DFFs:/ { flip_flops = used($0) }
/DP16KD: .*\// { rams = used($0) }
/MULT18X18D: .*\// { dsps = used($0) }

# The last such line counts. An earlier one is the placer's guess.
/Max frequency for clock/ {
  megahertz = $0
  sub(/ MHz .*/, "", megahertz)
  sub(/.* /, "", megahertz)
}

# Paths from and to the pins have reports of their own.
/Critical path report/ { on_path = /for clock/ }
on_path && / Net / {
  net = $0
  sub(/.* Net /, "", net)
  sub(/ .*/, "", net)
  path[++nets] = net
}

END {
  if (megahertz == "" || nets == 0) {
    print FILENAME " reports no clock or no critical path."
    exit 1
  }
  printf "Routed on %s with seed %d: %s MHz\n", part, seed, megahertz
  printf "%d LUT4s (%d as RAM), %d flip-flops, %d block RAMs, %d DSP blocks\n", luts, ram_luts, flip_flops, rams, dsps
  print "The nets of the critical path:"
  for (i = 1; i <= nets; i++) print "  " path[i]

  printf "{\n  \"part\": %s,\n  \"seed\": %d,\n  \"megahertz\": %s,\n", quoted(part), seed, megahertz > json
  printf "  \"luts\": %d,\n  \"ramLuts\": %d,\n  \"flipFlops\": %d,\n", luts, ram_luts, flip_flops > json
  printf "  \"rams\": %d,\n  \"dsps\": %d,\n  \"path\": [\n", rams, dsps > json
  for (i = 1; i <= nets; i++) printf "    %s%s\n", quoted(path[i]), (i < nets ? "," : "") > json
  print "  ]\n}" > json
}
