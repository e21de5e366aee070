// Turns a word into its residue from 0 to p - 1, one limb a cycle, by non-restoring division.
//
// A word lies between -DIVISOR and DIVISOR, which is p * 2^EXCESS. The first pass over the limbs only finds its sign.
// Each of the next EXCESS doubles it, and adds DIVISOR if it was negative and subtracts it if not. The last adds DIVISOR
// if it is negative. That leaves the residue times 2^EXCESS.
//
// Latency: (EXCESS + 2) * LIMBS + 1 cycles, whatever the word.

`default_nettype none

module custom_converter #(
  parameter integer M = 8,
  parameter integer RADIX = 8,
  parameter integer LIMBS = 3,
  parameter integer W = 27,
  parameter integer EXCESS = 8,
  parameter [LIMBS*RADIX-1:0] DIVISOR = 0,
  parameter integer READS = 2,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [READS*W-1:0]   reads_i,
  output wire [4:0]           purpose_o,   // for one cycle: the action that it was given
  output wire [M-1:0]         value_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam integer LEFT_AT = 5, LEFT_BITS = 5;

  localparam integer LIMB = RADIX + 1;
  localparam integer SUM = RADIX + 4;
  localparam integer TOP = LIMBS - 1;
  localparam integer LAST_PASS = EXCESS + 1;

  reg [W-1:0]           value_q;   // it rotates, so the limb in turn is lowest
  reg [ACTION_BITS-1:0] action_q;
  reg [4:0]             index_q;
  reg [6:0]             pass_q;
  reg [3:0]             carry_q;
  reg                   running_q, negative_q, done_q;

  wire [ACTION_BITS-1:0] action = control_i[ACTION_AT +: ACTION_BITS];
  wire                   unused_right = |control_i;
  wire [W-1:0]           word;

  custom_select #(.W(W), .COUNT(READS)) left (.words_i(reads_i), .index_i(control_i[LEFT_AT +: LEFT_BITS]), .word_o(word));

  wire is_top  = index_q == TOP[4:0];
  wire is_last = pass_q == LAST_PASS[6:0];
  wire doubles = pass_q != 0 && !is_last;

  reg [RADIX-1:0]       divisor_limb;
  reg [LIMBS*RADIX-1:0] plain;

  always @* begin : limbs
    integer i;
    divisor_limb = 0;
    for (i = 0; i < LIMBS; i = i + 1) if (index_q == i[4:0]) divisor_limb = DIVISOR[i*RADIX +: RADIX];
    for (i = 0; i < LIMBS; i = i + 1) plain[i*RADIX +: RADIX] = value_q[i*LIMB +: RADIX];
  end

  wire [SUM-1:0] own     = {{3{value_q[RADIX]}}, value_q[RADIX:0]};
  wire [SUM-1:0] divisor = {4'd0, divisor_limb};
  wire [SUM-1:0] addend  = negative_q ? divisor : doubles ? -divisor : {SUM{1'b0}};
  wire [SUM-1:0] sum     = (doubles ? own << 1 : own) + addend + {{RADIX{carry_q[3]}}, carry_q};
  wire           unused_scale = |plain;

  assign purpose_o = done_q ? action_q : {ACTION_BITS{1'b0}};
  assign value_o   = plain[EXCESS +: M];

  always @(posedge clk_i) begin
    done_q <= rst_ni && running_q && is_top && is_last;
    if (!rst_ni || action != 0) begin
      value_q    <= rst_ni ? word : {W{1'b0}};
      action_q   <= rst_ni ? action : {ACTION_BITS{1'b0}};
      running_q  <= rst_ni;
      index_q    <= 0;
      pass_q     <= 0;
      carry_q    <= 0;
      negative_q <= 1'b0;
    end else if (running_q) begin
      // Only the top limb keeps a sign.
      value_q <= {is_top && sum[RADIX], sum[RADIX-1:0], value_q[W-1:LIMB]};
      index_q <= is_top ? 5'd0 : index_q + 1'b1;
      carry_q <= is_top ? 4'd0 : sum[RADIX +: 4];
      if (is_top) begin
        pass_q     <= pass_q + 1'b1;
        negative_q <= sum[SUM-1];
        running_q  <= !is_last;
      end
    end
  end
endmodule

`default_nettype wire
