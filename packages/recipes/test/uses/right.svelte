<script lang="ts">
  import '@snake/element/svelte';
</script>

<snake-game
  class="game"
  grid-size="24x16"
  theme="dark"
  wrap
  rules={{ tickMs: 100 }}
  onsnake-end={(event) => event.detail.score.toFixed()}
></snake-game>
